function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

attempt(() => require('./escape.cjs'));
