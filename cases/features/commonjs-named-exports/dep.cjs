exports.plain = 'found';
exports['com' + 'puted'] = 'not to be found';
