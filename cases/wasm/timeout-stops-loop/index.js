globalThis.spin = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('spin.wasm'))).exports.spin;
try {
  require('vm').runInThisContext('try { spin(); } finally { console.log("finally"); }', { timeout: 50 });
} catch (error) {
  console.log(error.code);
}
