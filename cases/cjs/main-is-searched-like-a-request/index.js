console.log(require('./bare'), require('./folder'), require('./outside'));
