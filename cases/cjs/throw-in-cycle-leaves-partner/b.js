exports.a = require('./a');
