async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('require broken.mjs', () => require('./broken.mjs'));
  await attempt('import outer.mjs', () => import('./outer.mjs'));
})();
