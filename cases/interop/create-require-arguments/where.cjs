module.exports = 'where.cjs';
