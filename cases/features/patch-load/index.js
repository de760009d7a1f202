const Module = require('module');

const original = Module._load;
Module._load = function () {
  console.log('_load is called');
  return original.apply(this, arguments);
};
console.log(require('./dep.js'));
