try {
  require('dep');
} catch (error) {
  console.log(error.name, error.code, error.message);
}
