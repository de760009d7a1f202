for (const name of ['./comma.json', './empty.json']) {
  try {
    require(name);
  } catch (error) {
    console.log(error.name, error.message, error.path, require.resolve(name) in require.cache);
  }
}
