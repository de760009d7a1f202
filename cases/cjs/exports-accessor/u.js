module.exports = undefined; // no newline matters
