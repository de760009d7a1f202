console.log(require('./a'), require('./a'), require('./u'), require('./l'));
setImmediate(() => console.log(require('./l')));
