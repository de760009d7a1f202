import('./broken.mjs').catch((error) => console.log(error.code));
process.on('exit', () => console.log(Object.keys(require.cache).slice(1)));
