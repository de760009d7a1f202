module.exports = 'extra/dep.js';
