function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

process.loadEnvFile();
console.log(process.env.KEPT, process.env.ADDED);
attempt(() => process.loadEnvFile('absent.env'));
