module.exports = 'second/b.js';
