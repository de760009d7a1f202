const specifiers = [
  './parameter.ts',
  './namespace.ts',
  './alias.cts',
  './assignment.cts',
  './cast.ts',
  './module.ts',
];

for (const specifier of specifiers) {
  try {
    console.log(specifier, '->', await import(specifier));
  } catch (error) {
    console.log(specifier, '->', error.name, error.code, error.message);
  }
}
