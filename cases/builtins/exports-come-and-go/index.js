const util = require('util');

console.log(typeof require('buffer').SlowBuffer, typeof util.isString, typeof util.log, typeof util.getCallSites);
console.log(util.isArray([]), util._extend({ a: 1 }, { b: 2 }));
