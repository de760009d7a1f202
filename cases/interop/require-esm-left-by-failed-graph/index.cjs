for (const file of ['./broken.mjs', './sound.mjs']) {
  try {
    console.log(file, require(file).value);
  } catch (error) {
    console.log(file, error.code);
  }
}
