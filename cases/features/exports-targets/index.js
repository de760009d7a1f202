try {
  require('pkg');
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
