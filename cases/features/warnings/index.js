process.on('warning', (warning) => console.log(warning.name + ' ' + warning.message));
process.emitWarning('careful');
console.log('script');
