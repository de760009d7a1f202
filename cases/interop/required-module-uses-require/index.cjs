try {
  require('./module.mjs');
} catch (error) {
  console.log(error.message);
}
