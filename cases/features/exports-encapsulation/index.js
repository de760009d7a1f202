try {
  require('pkg/private.js');
  console.log('no error');
} catch (error) {
  console.log(error.code);
}
