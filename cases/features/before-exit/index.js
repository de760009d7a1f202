process.on('beforeExit', (code) => console.log('beforeExit ' + code));
console.log('script');
