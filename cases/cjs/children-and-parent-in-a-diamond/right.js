require('./shared');
