try {
  require('./waits.mjs');
} catch (error) {
  console.log('inside', error.code ?? error.name, error.message);
}
