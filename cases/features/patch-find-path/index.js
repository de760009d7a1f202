const Module = require('module');

const original = Module._findPath;
Module._findPath = function () {
  console.log('_findPath is called');
  return original.apply(this, arguments);
};
console.log(require('./dep.js'));
