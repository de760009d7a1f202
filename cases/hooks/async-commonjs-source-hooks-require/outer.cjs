console.log(require('./old.cjs'), typeof require.resolve, typeof require.cache, typeof require.extensions);
