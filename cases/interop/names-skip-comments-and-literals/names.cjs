// exports.comment = 1;
const text = 'exports.string = 1';
const pattern = /exports.pattern = ['`]/;
const template = `exports.template = ${(exports.hole = 1)}`;
const other = { exports: {} };
other.exports.member = 1;
exports.last = text.length / 2 / template.length;
