require('./real.cjs');
require.cache[require.resolve('./real.cjs')].exports = { name: 'mock', extra: true };
import('./real.cjs').then(console.log);
