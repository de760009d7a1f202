module.exports = require('./self.cjs');
