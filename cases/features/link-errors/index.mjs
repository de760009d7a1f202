import('./asks.mjs').then(
  () => console.log('no error'),
  (error) => console.log(error.name),
);
