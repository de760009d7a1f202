try {
  require('./index.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
