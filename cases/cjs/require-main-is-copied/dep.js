module.exports = require.main.id;
