try {
  require('./required.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
