try {
  require('./waits.mjs');
} catch (error) {
  console.log('second', error.code);
}
