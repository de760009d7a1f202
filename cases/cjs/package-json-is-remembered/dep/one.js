module.exports = 'dep/one.js';
