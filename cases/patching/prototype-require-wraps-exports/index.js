const Module = require('module');
const lazy = require('./lazy');

const original = Module.prototype.require;
Module.prototype.require = function (id) {
  return { from: this.filename, exports: original.call(this, id) };
};
console.log(lazy());
console.log(require.cache[require.resolve('./dep')].exports);
