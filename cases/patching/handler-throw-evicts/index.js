require.extensions['.bad'] = () => {
  throw 'refused';
};
try {
  require('./file.bad');
} catch (thrown) {
  console.log(thrown, require.resolve('./file') in require.cache, module.children.length);
}
