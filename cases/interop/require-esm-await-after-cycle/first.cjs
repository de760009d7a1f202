require('./waits.mjs');
