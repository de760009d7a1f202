// A Node that evaluates two sibling imports the other way round.
const Module = require('module');
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, ...rest) {
  return compile.call(this, source.replace(/(import\('.\/a.mjs'\))(.*)(import\('.\/b.mjs'\))/, '$3$2$1'), ...rest);
};
