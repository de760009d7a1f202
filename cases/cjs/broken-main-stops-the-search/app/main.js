try {
  require('dep');
} catch (error) {
  console.log(error.message);
  console.log(error.code, error.path, error.requestPath);
}
