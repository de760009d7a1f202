process.exitCode = 9;
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', error.message, origin));
process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => {
  throw new TypeError('fatal');
});
setImmediate(() => console.log('never'));
