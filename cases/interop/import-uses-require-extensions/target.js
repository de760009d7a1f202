exports.name = 'original';
