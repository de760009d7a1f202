const needs = new WebAssembly.Module(require('fs').readFileSync('needs.wasm'));
const run = () => {};
const memory = new WebAssembly.Memory({ initial: 2 });
const { other } = new WebAssembly.Instance(needs, { env: { run, memory } }).exports;
for (const imports of [undefined, 1, {}, { env: {} }, { env: { run } }, { env: { run: other, memory } }]) {
  try {
    new WebAssembly.Instance(needs, imports);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
try {
  new WebAssembly.Instance(needs, { env: { run, memory: new WebAssembly.Memory({ initial: 1 }) } });
} catch (error) {
  console.log(error instanceof WebAssembly.LinkError);
}
