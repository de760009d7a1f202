module.exports = 'outer.js';
