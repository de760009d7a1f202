module.exports = require('database');
