const Module = require('module');

const paths = Module._nodeModulePaths;
console.log(paths('/a/node_modules/b/../c/'), paths('/'));
Module._nodeModulePaths = (from) => [`${from}/components`];
console.log(require('./lib/app'));
