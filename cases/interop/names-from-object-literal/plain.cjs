const a = 1;
module.exports = { a, b: a, 'c-d': a, ...a, e: a };
