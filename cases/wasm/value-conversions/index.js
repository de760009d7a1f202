const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('types.wasm')));
for (const value of [2 ** 31, -1.9, 2 ** 64 + 2 ** 12, '7', undefined, 0.1, -0, true, 2n ** 63n]) {
  console.log(value, ['i32', 'i64', 'f32', 'f64'].map((type) => {
    try {
      return wasm[type](value);
    } catch (error) {
      return error.name;
    }
  }));
}
console.log(wasm.swap(1, 2.5), wasm.swap.length, wasm.swap.name, Object.isFrozen(wasm), Object.getPrototypeOf(wasm));
