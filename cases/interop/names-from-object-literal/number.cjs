const a = 1;
module.exports = { a, b: 2, c: a };
