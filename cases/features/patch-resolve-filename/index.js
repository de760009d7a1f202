const Module = require('module');

const original = Module._resolveFilename;
Module._resolveFilename = function () {
  console.log('_resolveFilename is called');
  return original.apply(this, arguments);
};
console.log(require('./dep.js'));
