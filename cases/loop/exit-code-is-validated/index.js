function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

for (const code of ['7', 'seven', '', 1.5, true, {}, null, undefined]) {
  attempt(() => {
    process.exitCode = code;
    return [process.exitCode];
  });
}
