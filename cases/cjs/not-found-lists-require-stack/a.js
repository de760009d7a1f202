require('./lib/b');
