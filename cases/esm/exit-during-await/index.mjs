process.on('exit', (code) => console.log('exit', code));
setImmediate(() => process.exit());
await new Promise(() => {});
