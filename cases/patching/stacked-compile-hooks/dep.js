module.exports = 'MARK';
