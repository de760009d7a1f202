async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('require waits.mjs', () => require('./waits.mjs'));
  await attempt('import importer.mjs', () => import('./importer.mjs'));
})();
