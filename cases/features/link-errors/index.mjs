import('./asks.mjs').then(
  () => console.log('no error'),
  (error) => console.log(error.name),
);

export {}; // Without this, Node 10 runs the file as CommonJS and exits 0.
