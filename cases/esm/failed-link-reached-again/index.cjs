async function attempt(label, load) {
  try {
    await load();
    console.log(label, 'loads');
  } catch (error) {
    console.log(label, error.code ?? error.name, error.message);
  }
}

(async () => {
  await attempt('import faulty.mjs', () => import('./faulty.mjs'));
  await attempt('import second.mjs', () => import('./second.mjs'));
})();
