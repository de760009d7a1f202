// A Node that forgets a module's parent.
process.on('exit', () => {
  for (const entry of Object.values(require.cache)) entry.parent = null;
});
