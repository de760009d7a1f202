module.exports = 'dep.js';
