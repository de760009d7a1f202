const vm = require('vm');
const { types } = require('util');

const [list, error] = vm.runInNewContext('Array.prototype.extra = 1; [[1], new TypeError("inside")]');
console.log(list instanceof Array, Array.isArray(list), list, [].extra);
console.log(error instanceof Error, types.isNativeError(error), error.name);
