require('./leaf');
