module.exports = 'b.cjs';
