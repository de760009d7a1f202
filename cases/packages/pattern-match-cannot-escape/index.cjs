const specifiers = ['pkg/../secret.js', 'pkg/%2e%2e/secret.js', 'pkg/NODE_MODULES/x.js', 'pkg/a%2fb.js'];

async function report(label, load) {
  try {
    console.log(label, '->', await load());
  } catch (error) {
    console.log(label, '->', error.name, error.code, error.message);
  }
}

async function main() {
  for (const specifier of specifiers) {
    await report(`require ${specifier}`, () => require(specifier));
    await report(`import ${specifier}`, async () => (await import(specifier)).default);
  }
}

main();
