// A Node that gives an uncaught error another code.
process.on('uncaughtExceptionMonitor', (error) => { error.code = 'ALTERED'; });
