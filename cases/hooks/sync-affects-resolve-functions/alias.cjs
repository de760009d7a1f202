module.exports = 'alias.cjs';
