module.exports = 'from lib/dep.js';
