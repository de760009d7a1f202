console.log(require.resolve('./addon'));
try {
  require('./addon');
} catch (error) {
  console.log(error.name, error.code, error.message.includes('addon.node'), module.children.length);
}
