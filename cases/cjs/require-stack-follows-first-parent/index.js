require('./first');
require('./lazy')();
