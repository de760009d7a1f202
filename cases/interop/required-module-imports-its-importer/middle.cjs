try {
  require('./back.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
