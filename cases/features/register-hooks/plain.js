module.exports = 'not hooked';
