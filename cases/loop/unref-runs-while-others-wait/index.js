const keeper = setTimeout(() => console.log('never'), 60000);
setTimeout(() => {
  console.log('unreferenced timer');
  clearTimeout(keeper);
}, 5).unref();
