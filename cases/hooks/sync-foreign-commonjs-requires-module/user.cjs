exports.early = true;
console.log(require('./data'), require('path').sep, require('./module.mjs'), require('./user.cjs'));
console.log(require.resolve('./data'), require.resolve('path'));
