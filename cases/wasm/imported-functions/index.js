const thrown = { toString() { console.log('asked for its text'); } };
const js = {
  down(n) {
    if (n < 0) throw thrown;
    return n === 0 ? 0 : wasm.sum(n - 1);
  },
  pair: () => new Set([1, 2n]),
  started() { console.log('started'); },
};
const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('calls.wasm')), { js });
console.log(wasm.sum(100), wasm.pair());
try {
  wasm.sum(-1);
} catch (error) {
  console.log(error === thrown, wasm.sum(3));
}
