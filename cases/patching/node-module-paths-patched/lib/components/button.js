module.exports = 'lib/components/button.js';
