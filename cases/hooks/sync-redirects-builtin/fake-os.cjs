exports.platform = 'fake';
