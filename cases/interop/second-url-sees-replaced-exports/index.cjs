require('./real.cjs');
require.cache[require.resolve('./real.cjs')].exports = { name: 'mock' };

(async () => {
  for (const query of ['?first', '?second']) console.log(query, (await import(`./real.cjs${query}`)).name);
})();
