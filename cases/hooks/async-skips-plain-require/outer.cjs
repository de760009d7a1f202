module.exports = require('./old.cjs');
