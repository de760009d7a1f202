// Preloaded after an alteration, to take both files out of require.cache.
for (const key of Object.keys(require.cache)) {
  if (key.startsWith(__dirname)) delete require.cache[key];
}
