const Module = require('module');

for (const name of ['_load', '_resolveFilename', '_findPath']) {
  const original = Module[name];
  Module[name] = function (...args) {
    console.log(name, args.map((arg) => typeof arg).join(' '));
    return original.apply(this, args);
  };
}
require('./dep');
require.resolve('./dep');
