console.log(require('./fresh') === require('./fresh'), require('./fresh'));
