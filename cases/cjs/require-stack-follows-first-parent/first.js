require('./lazy');
