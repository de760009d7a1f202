exports.shared = 'debug';
exports.debugOnly = 1;
