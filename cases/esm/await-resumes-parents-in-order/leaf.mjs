await null;
console.log('leaf');
