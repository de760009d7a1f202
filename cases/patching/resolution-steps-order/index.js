const Module = require('module');

for (const name of ['_resolveFilename', '_resolveLookupPaths', '_findPath', '_nodeModulePaths']) {
  const original = Module[name];
  Module[name] = function (...args) {
    console.log(name, args[0]);
    return original.apply(this, args);
  };
}
require('dep');
console.log('-- with paths');
require.resolve('dep', { paths: [__dirname] });
