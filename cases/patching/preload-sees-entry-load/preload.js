const Module = require('module');

for (const name of ['_findPath', '_load', '_resolveFilename']) {
  const original = Module[name];
  Module[name] = function (request, second, isMain) {
    console.log(name, request, second === null, isMain);
    return original.apply(this, arguments);
  };
}
