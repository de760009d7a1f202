try {
  require('./dep.mjs');
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
