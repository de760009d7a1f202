module.paths.unshift(`${__dirname}/vendor`);
console.log(require('dep'), require('./sibling'), require('./lib/other'));
