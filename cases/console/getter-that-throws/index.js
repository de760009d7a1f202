Error.stackTraceLimit = 0;
const gauge = { get level() { return 3; }, get broken() { throw new RangeError('no reading'); } };

console.log(require('util').inspect(gauge, { getters: true }));
