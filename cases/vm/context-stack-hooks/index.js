const vm = require('node:vm');
const names = '(error, sites) => sites.slice(0, 2).map((site) => site.getFunctionName()).join()';
const make = '(function inside() { return new Error().stack; })';
const own = vm.runInNewContext(`Error.prepareStackTrace = ${names}; ${make}`);
const plain = vm.runInNewContext(make);
console.log((function outside() { return own(); })(), vm.runInNewContext('typeof Error.prepareStackTrace'));
Error.prepareStackTrace = () => 'from the main hook';
console.log(plain(), (function again() { return own(); })());
