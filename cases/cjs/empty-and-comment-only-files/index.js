console.log(require('./empty'), require('./shebang'), require('./comment'));
