const specifiers = ['./a%20b%23%C3%A9.mjs', './a b%23é.mjs', './a b#é.mjs', './sub%2Fx.mjs', './sub%5Cx.mjs'];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
