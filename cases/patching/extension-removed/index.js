function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

delete require.extensions['.json'];
attempt(() => require('./list'));
attempt(() => require('./list.json'));
