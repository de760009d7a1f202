try {
  require('./top.mjs');
} catch (error) {
  console.log('require', error.code ?? error.name, error.message);
}
