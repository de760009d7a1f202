try {
  require('./addon.node');
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
