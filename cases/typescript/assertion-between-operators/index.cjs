try {
  console.log(require('./sum.ts'));
} catch (error) {
  console.log(error.code, error.message);
}
