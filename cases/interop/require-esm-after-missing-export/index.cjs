async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('import top.mjs', () => import('./top.mjs'));
  await attempt('require before.mjs', () => require('./before.mjs'));
  await attempt('require after.mjs', () => require('./after.mjs'));
  await attempt('require top.mjs', () => require('./top.mjs'));
})();
