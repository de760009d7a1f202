process.on('uncaughtExceptionMonitor', (error) => console.log(error.name, error.code));
process.emitWarning('old', 'DeprecationWarning', 'DEP_APP');
console.log('goes on', process.throwDeprecation);
setImmediate(() => console.log('never'));
