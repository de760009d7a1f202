try {
  process.chdir(1);
} catch (error) {
  console.log(error.name, error instanceof TypeError, Object.keys(error));
  console.log(String(error));
  console.log(error.stack.split('\n')[0]);
}
