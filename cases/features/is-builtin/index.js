const Module = require('module');

console.log(Module.isBuiltin('fs') + ' ' + Module.isBuiltin('other'));
