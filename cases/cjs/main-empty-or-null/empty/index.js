module.exports = 'empty/index.js';
