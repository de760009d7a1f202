// A Node that evaluates a module twice, and leaves no other sign of it.
const Module = require('module');
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, name, ...rest) {
  if (name.endsWith('dep.js')) compile.call(this, source, name, ...rest);
  return compile.call(this, source, name, ...rest);
};
