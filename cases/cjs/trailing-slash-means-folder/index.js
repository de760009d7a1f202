console.log(require('./lib'), require('./lib/'), require('./lib/.'), require('./lib/absent/..'));
console.log(require('./lib/inner'));
