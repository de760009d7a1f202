Error.stackTraceLimit = 1;
const cause = Object.assign(new TypeError('inner'), { code: 'E_INNER' });
console.log({ error: new Error('outer', { cause }) });
Error.stackTraceLimit = 0;
console.log(new AggregateError([new RangeError('one')], 'several'));
