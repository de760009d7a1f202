try {
  require('path').join(1);
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
