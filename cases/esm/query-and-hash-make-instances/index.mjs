const specifiers = [
  './state.mjs',
  './state.mjs?a',
  './state.mjs#a',
  './sub/../state.mjs?a',
  './state.mjs?',
  './state.mjs?a#b',
];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
