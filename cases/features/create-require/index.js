const Module = require('module');

console.log(Module.createRequire(__dirname + '/lib/any.js')('./dep.js'));
