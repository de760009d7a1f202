const specifiers = ['./size', './size.js', '@app/size'];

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
