module.exports = 'lib/dep.js';
