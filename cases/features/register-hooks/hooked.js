module.exports = 'resolved by the hooks';
