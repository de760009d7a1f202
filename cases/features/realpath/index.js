console.log('one module: ' + (require('./link.js') === require('./real.js')));
