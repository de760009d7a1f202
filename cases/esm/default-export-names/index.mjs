const specifiers = [
  './arrow.mjs',
  './class.mjs',
  './generator.mjs',
  './parenthesised.mjs',
  './comma.mjs',
  './static-name.mjs',
];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
