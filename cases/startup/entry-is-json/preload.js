process.on('exit', () => console.log(process.mainModule.id, process.mainModule.exports));
