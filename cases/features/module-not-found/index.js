try {
  require('./absent.js');
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
