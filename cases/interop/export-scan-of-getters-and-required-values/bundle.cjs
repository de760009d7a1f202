module.exports = { part: require('./part.cjs'), unseen: 1 };
