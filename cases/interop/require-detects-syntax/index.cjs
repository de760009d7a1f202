const specifiers = ['./ambiguous', './bare'];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', require(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
