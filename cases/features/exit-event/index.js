process.on('exit', (code) => console.log('exit ' + code));
console.log('script');
