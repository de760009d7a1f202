module.exports = 'first/b.js';
