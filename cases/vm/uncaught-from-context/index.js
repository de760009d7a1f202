const vm = require('vm');

const fail = vm.runInNewContext('(function fail() {\n  throw new RangeError("inside");\n})', {}, 'plugin.js');
setTimeout(fail, 1);
