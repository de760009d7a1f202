module.exports = 'extra/a.js';
