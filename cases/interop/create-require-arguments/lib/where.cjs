module.exports = 'lib/where.cjs';
