console.log(Error.stackTraceLimit);
console.log(new Error('short').stack);
