module.exports = 'b.js';
