const iterator = Array.prototype[Symbol.iterator];
delete Array.prototype[Symbol.iterator];
const exists = require('node:fs').existsSync('other.js');
const other = require('./other.js');
Array.prototype[Symbol.iterator] = iterator;
console.log(exists, other);
