if (!process.env.DEBUG_BUILD) module.exports = require('./production.cjs');
else module.exports = require('./middle');
