module.exports = require('./caller');
