module.exports = 'loop/index.js';
