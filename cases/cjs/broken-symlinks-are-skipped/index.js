console.log(require('./dangling'), require('./loop'));
