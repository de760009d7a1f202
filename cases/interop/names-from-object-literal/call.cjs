const a = 1;
module.exports = { a, b: String(a), c: a };
