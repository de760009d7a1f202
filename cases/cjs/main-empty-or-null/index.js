console.log(require('./empty'), require('./null'));
