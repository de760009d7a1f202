const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('table.wasm')));
const { table } = wasm;
console.log(table.length, table.get(0)(4), table.get(1)(5), table.get(2), table.get(0) === table.get(0));
table.set(2, wasm.negate);
console.log(wasm.dispatch(2, 7), table.get(2) === wasm.negate, table.grow(1, table.get(0)), wasm.dispatch(3, 7));
for (const misuse of [() => table.get(4), () => table.grow(1), () => table.set(0, () => {})]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name);
  }
}
const values = new WebAssembly.Table({ element: 'externref', initial: 2 });
values.set(1, wasm);
console.log(values.get(0), values.get(1) === wasm, [null, undefined, 'text', 0].map(wasm.same));
