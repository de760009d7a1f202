exports.stage = 'unfinished';
require('./dep.js');
exports.stage = 'finished';
