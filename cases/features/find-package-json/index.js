const Module = require('module');

console.log(Module.findPackageJSON('./index.js', __filename));
