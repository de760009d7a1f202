module.exports = () => require('./dep');
