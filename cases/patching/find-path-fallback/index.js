const Module = require('module');

const find = Module._findPath;
Module._findPath = function (request, paths, isMain) {
  const found = find.apply(this, arguments);
  console.log(request, paths, isMain, found);
  return found || `${__dirname}/fallback.js`;
};
console.log(require('./absent'));
