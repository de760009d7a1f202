const a = 1;
module.exports = { a, b() {}, c: a };
