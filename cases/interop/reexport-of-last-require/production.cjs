exports.shared = 'production';
exports.productionOnly = 1;
