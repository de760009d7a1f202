var sandbox = { ran: false };
require('vm').runInNewContext('Promise.resolve().then(function() { ran = true; })', sandbox, { microtaskMode: 'afterEvaluate' });
console.log('ran ' + sandbox.ran);
if (!sandbox.ran) process.exit(1);
