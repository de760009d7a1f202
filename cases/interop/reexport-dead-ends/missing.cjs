if (false) module.exports = require('./absent.cjs');
