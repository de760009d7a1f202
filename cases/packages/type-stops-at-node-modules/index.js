const specifiers = ['./sub/kind.js', './scoped/kind.js', 'bare/kind.js'];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
