function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => require('dep'));
console.log(require('module').globalPaths);
