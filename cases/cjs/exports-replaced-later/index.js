const early = require('./dep');
setImmediate(() => console.log(early, require('./dep')));
