console.log(require('./caller'), require('./other'));
