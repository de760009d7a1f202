const outcome = (loading) => loading.then(() => 'loaded', () => 'refused');

outcome(import('./dep'))
  .then((file) => outcome(import('./lib')).then((folder) => console.log(file + ' ' + folder)));

export {}; // Without this, Node 10 runs the file as CommonJS and exits 0.
