module.exports = 'from dep.js';
