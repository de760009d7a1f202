Error.stackTraceLimit = 0;
console.log(process.features.require_module, require('./a.mjs').default);
