import('./dep.unknown').then(
  () => console.log('no error'),
  (error) => console.log(error.code),
);
