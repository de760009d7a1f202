exports.count = 0;
exports.bump = () => exports.count++;
exports.count = 10;
