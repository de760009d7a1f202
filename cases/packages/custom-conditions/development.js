module.exports = 'development.js';
