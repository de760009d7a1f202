const Module = require('module');

const key = require.resolve('./dep');
const resolve = Module._resolveFilename;
Module._resolveFilename = function (request) {
  console.log('resolving', request);
  return resolve.apply(this, arguments);
};
for (const request of ['./dep', './dep', './dep.js', 'node:path', 'path', 'path']) require(request);
delete require.cache[key];
require('./dep');
