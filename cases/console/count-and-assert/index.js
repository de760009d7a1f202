console.count();
console.count('default');
console.countReset();
console.count();
console.assert(true, 'never');
console.assert(false, 'got %d', 3);
console.assert(0);
console.countReset('absent');
console.timeEnd('absent');
