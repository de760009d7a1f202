await new Promise(setImmediate);
console.log('environment');
