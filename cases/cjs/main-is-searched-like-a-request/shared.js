module.exports = 'shared.js';
