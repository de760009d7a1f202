console.log('b');
require('./c.cjs');
