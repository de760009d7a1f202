exports.old = true;
require('./b');
module.exports = { replaced: true };
