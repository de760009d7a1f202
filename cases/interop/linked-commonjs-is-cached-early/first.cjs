console.log('loaded', require.cache[require.resolve('./second.cjs')]?.loaded);
require('./second.cjs').touched = true;
