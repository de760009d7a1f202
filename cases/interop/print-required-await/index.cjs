try {
  require('./waits.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
