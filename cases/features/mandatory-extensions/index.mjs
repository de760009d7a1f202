const outcome = (loading) => loading.then(() => 'loaded', () => 'refused');

outcome(import('./dep'))
  .then((file) => outcome(import('./lib')).then((folder) => console.log(file + ' ' + folder)));
