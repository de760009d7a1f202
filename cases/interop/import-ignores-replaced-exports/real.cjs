exports.name = 'real';
