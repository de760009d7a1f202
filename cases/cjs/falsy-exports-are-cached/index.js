console.log(require('./nothing'), require('./nothing'), require('./null.json'), require('./zero.json'));
