module.exports = 'second/c.js';
