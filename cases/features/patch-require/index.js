const Module = require('module');

const original = Module.prototype.require;
Module.prototype.require = function () {
  console.log('require is called');
  return original.apply(this, arguments);
};
console.log(require('./dep.js'));
