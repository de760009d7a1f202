const Module = require('module');

console.log(Object.keys(Module).sort().join('\n'));
