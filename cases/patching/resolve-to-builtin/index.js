const Module = require('module');

Module._resolveFilename = () => 'path';
console.log(require('./anything') === require('node:path'), module.children.length);
