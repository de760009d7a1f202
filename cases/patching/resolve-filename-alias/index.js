const Module = require('module');

const resolve = Module._resolveFilename;
Module._resolveFilename = function (request, parent, isMain, options) {
  console.log(request, parent.id, isMain, options?.paths);
  return resolve.call(this, request.replace('@/', './src/'), parent, isMain, options);
};
console.log(require('@/dep'));
console.log(require.resolve('@/dep', { paths: ['.'] }));
