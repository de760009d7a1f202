module.exports = require('./dep');
