const Module = require('module');

const original = Module.prototype._compile;
Module.prototype._compile = function () {
  console.log('_compile is called');
  return original.apply(this, arguments);
};
console.log(require('./dep.js'));
