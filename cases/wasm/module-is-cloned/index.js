const compiled = new WebAssembly.Module(require('fs').readFileSync('answer.wasm'));
const [copy, key] = structuredClone([compiled, require('node:crypto').createSecretKey('key')]);
const instance = new WebAssembly.Instance(copy);
console.log(copy === compiled, instance.exports.answer(), key.export().toString());
try {
  structuredClone(instance);
} catch (error) {
  console.log(error.name);
}
