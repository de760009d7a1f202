module.exports = 'from dep.cjs';
