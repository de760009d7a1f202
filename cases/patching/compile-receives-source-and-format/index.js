const Module = require('module');

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, format) {
  console.log(source.codePointAt(0).toString(16), filename, format);
  return compile.apply(this, arguments);
};
require('./bom');
require('./tool.cjs');
require('./typed');
