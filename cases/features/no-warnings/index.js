process.emitWarning('must not be printed');
console.log('the script runs');
