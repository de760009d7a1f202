const a = require('./a');
console.log(a.early, a.late, a.__esModule, Object.getPrototypeOf(a) === Object.prototype);
