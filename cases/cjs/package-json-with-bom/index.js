console.log(require('./dep'), require('./dep/package.json'));
