module.exports = 'global/shared.js';
