var exports;
exports.kept = true;
