const Module = require('module');

Module._resolveLookupPaths = () => [`${__dirname}/vendor`];
console.log(require('dep'), require.resolve.paths('dep'));
