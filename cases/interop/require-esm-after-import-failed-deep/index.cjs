import('./top.mjs').catch((error) => {
  console.log('import', error.code);
  try {
    require('./top.mjs');
  } catch (again) {
    console.log('require', again.code ?? again.name);
  }
});
