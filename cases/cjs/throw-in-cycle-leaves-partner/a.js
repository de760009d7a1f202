exports.started = true;
require('./b');
throw new Error('a fails');
