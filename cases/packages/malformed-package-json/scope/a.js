module.exports = 'scope/a.js';
