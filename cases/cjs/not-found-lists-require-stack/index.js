try {
  require('./a');
} catch (error) {
  console.log(error.message);
  console.log(Object.keys(error), error.requireStack);
}
