const outcome = (loading) => loading.then(() => 'loaded', () => 'refused');

outcome(import('./data.json')).then((json) =>
  outcome(import('./dep.mjs', { with: { type: 'json' } })).then((code) => console.log(json + ' ' + code)));
