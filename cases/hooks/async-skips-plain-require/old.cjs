module.exports = 'old.cjs';
