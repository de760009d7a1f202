console.log(require('./chain') === require('./folder/dep'), require.resolve('./alias'));
