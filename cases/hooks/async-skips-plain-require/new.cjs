module.exports = 'new.cjs';
