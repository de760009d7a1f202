module.exports = { ...require('./source.cjs') };
