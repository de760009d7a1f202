module.exports = () => require('./absent');
