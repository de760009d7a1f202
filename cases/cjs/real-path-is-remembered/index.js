const fs = require('fs');
const Module = require('module');

console.log(require('./current'));
fs.unlinkSync('current.js');
fs.symlinkSync('two.js', 'current.js');
delete require.cache[require.resolve('./one')];
Module._pathCache = Object.create(null);
console.log(require('./current'));
