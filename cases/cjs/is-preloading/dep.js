module.exports = () => module.isPreloading;
