const specifiers = ['./decorated.mts'];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
