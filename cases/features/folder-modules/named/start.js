module.exports = 'from start.js';
