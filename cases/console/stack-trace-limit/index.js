const descend = (n) => (n ? descend(n - 1) : new Error('deep'));
const early = descend(20);
console.log(Error.stackTraceLimit);
Error.stackTraceLimit = 3;
console.log(early.stack.split('\n').length, descend(20).stack.split('\n').length);
Error.stackTraceLimit = undefined;
console.log(descend(20).stack);
