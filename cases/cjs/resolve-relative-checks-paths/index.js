try {
  require.resolve('.', { paths: [1] });
} catch (error) {
  console.log(error.name, error.code);
}
