async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('import waits.mjs', () => import('./waits.mjs'));
  await attempt('require waits.mjs', () => require('./waits.mjs'));
  await attempt('import throws.mjs', () => import('./throws.mjs'));
  await attempt('require throws.mjs', () => require('./throws.mjs'));
})();
