const Module = require('module');

console.log(require.cache === Module._cache, Object.getPrototypeOf(require.cache));
require('./dep');
require.cache = {};
require('./dep');
console.log('replacing Module._cache');
const original = Module._cache;
Module._cache = Object.create(null);
require('./dep');
console.log(Object.keys(Module._cache));
Module._cache = original;
