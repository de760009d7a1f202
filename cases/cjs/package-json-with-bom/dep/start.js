module.exports = 'dep/start.js';
