module.exports = require('./debug.cjs');
