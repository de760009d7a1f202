delete require.cache[require.resolve('./evicted.cjs')];
