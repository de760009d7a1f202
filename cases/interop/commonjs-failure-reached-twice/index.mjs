for (const specifier of ['./first.mjs', './second.mjs']) {
  try {
    await import(specifier);
    console.log(specifier, 'loads');
  } catch (error) {
    console.log(specifier, error.message);
  }
}
