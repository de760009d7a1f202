const names = (object) => Object.keys(object).sort().join(' ');

console.log(names(require('node:fs')));
console.log(names(require('node:fs/promises')));
