const custom = (text) => [0, 2 + text.length, 1, 120, ...Buffer.from(text)];
const bytes = new Uint8Array([...require('fs').readFileSync('parts.wasm'), ...custom('one'), ...custom('two')]);
const imports = { a: { run: () => console.log('ran') }, b: { table: new WebAssembly.Table({ element: 'anyfunc', initial: 1 }) } };
WebAssembly.instantiate(bytes, imports).then(async ({ module, instance }) => {
  console.log(WebAssembly.Module.imports(module), WebAssembly.Module.exports(module));
  console.log(WebAssembly.Module.customSections(module, 'x').map((section) => Buffer.from(section).toString()));
  instance.exports.run();
  console.log(instance.exports.zähler.value, await WebAssembly.instantiate(module, imports) instanceof WebAssembly.Instance);
});
