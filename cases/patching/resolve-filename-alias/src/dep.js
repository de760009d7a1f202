module.exports = 'src/dep.js';
