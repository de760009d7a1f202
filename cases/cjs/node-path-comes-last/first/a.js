module.exports = 'first/a.js';
