process.on('uncaughtException', (error) => console.log(error.message, __filename in require.cache, module.loaded));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
throw new Error('from the entry');
