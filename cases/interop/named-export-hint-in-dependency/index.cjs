async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('import apart.mjs', () => import('./apart.mjs'));
  await attempt('import also.mjs', () => import('./also.mjs'));
})();
