module.exports = 'a.cjs';
