const Module = require('module');

Module.wrapper[0] += 'const injected = "from the wrapper";';
require('./dep.js');
