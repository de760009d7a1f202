import('./absent.mjs').then(
  () => console.log('no error'),
  (error) => console.log(error.code),
);
