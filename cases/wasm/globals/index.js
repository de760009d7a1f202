for (const [type, value] of [['i32', -(2 ** 31)], ['i64', -(2n ** 40n)], ['f32', 0.1], ['f64', 0.1]]) {
  console.log(new WebAssembly.Global({ value: type }).value, new WebAssembly.Global({ value: type }, value).valueOf());
}
const held = new WebAssembly.Global({ value: 'externref', mutable: true }, console);
console.log(held.value === console, `${Object.prototype.toString.call(held)}`);
for (const misuse of [() => { new WebAssembly.Global({ value: 'i32' }).value = 1; }, () => new WebAssembly.Global({ value: 'i8' })]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name);
  }
}
