async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('import invalid.mjs', () => import('./invalid.mjs'));
  await attempt('require invalid.mjs', () => require('./invalid.mjs'));
  await attempt('require importer.mjs', () => require('./importer.mjs'));
})();
