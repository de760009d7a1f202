module.exports = 'other/dep.js';
