console.log('runs', require.main, module.id === '.');
setImmediate(() => console.log('later', process.mainModule === module));
