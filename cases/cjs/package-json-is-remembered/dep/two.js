module.exports = 'dep/two.js';
