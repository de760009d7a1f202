function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => require());
attempt(() => require(['./index']));
attempt(() => require(''));
attempt(() => require.resolve(1));
attempt(() => require.resolve.paths(null));
