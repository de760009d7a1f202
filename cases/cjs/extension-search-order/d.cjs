module.exports = 'd.cjs';
