try {
  require('./dep.ts');
  console.log('no error');
} catch (error) {
  if (!error.code) throw error;
  console.log(error.code);
}
