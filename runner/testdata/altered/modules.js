// A Node that keeps a module under another URL.
const Module = require('module');
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, ...rest) {
  return compile.call(this, source.replace("'./a.mjs'", "'./a.mjs#other'"), ...rest);
};
