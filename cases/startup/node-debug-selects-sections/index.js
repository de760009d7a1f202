const util = require('util');

console.log(['app', 'db-read', 'db', 'other'].map((section) => util.debuglog(section).enabled));
