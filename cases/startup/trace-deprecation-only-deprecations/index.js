Error.stackTraceLimit = 1;
process.emitWarning('old', 'DeprecationWarning');
process.emitWarning('other');
console.log(process.traceDeprecation);
