console.log('resumed with', await new Promise((resolve) => process.once('beforeExit', resolve)));
process.on('exit', (code) => console.log('exit', code));
