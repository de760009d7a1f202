try {
  console.log(require('./error.cts').stack.split('\n')[1]);
} catch (error) {
  console.log(error.name);
}
