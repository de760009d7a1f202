exports.a = 1;
exports.default = 2;
