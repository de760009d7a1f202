const a = require('./a');
console.log(a.afterwards, Object.getPrototypeOf(a) === Object.prototype);
