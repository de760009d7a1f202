const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('traps.wasm')));
for (const [name, ...args] of [['unreachable'], ['outside'], ['divide', 1, 0], ['divide', 2 ** 31, -1], ['truncate', NaN], ['recurse']]) {
  try {
    wasm[name](...args);
  } catch (error) {
    console.log(name, error instanceof WebAssembly.RuntimeError, error instanceof Error, `${error}`);
  }
}
console.log(wasm.divide(6, 3));
