module.exports = 'real.cjs';
