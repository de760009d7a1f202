try {
  require('./a');
} catch (error) {
  console.log(error.message, module.children.length);
}
console.log(Object.keys(require('./b').a), require.resolve('./a') in require.cache);
console.log(require.cache[require.resolve('./b')].parent.loaded);
