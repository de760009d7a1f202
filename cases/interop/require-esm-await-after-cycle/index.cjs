try {
  require('./first.cjs');
} catch (error) {
  console.log('first', error.code);
}
require('./second.cjs');
