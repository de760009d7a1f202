Promise.reject(42);
setImmediate(() => console.log('goes on', process.exitCode));
