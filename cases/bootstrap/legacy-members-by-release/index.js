const Module = require('module');
const util = require('util');
const timers = require('timers');

console.log('process.assert', typeof process.assert);
console.log('util', typeof util.isArray, typeof util.isString, typeof util['log'], typeof util._extend);
console.log('timers', typeof timers.enroll, typeof timers.active);
console.log('module', typeof Module._debug, typeof Module.registerHooks, typeof Module.findPackageJSON);
