require.cache[require.resolve('./data.json')].exports = 'replaced';
