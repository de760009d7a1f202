const vm = require('node:vm');
for (const name of ['Intl', 'SharedArrayBuffer', 'Atomics', 'WebAssembly', 'WeakRef', 'console']) {
  console.log(name, vm.runInNewContext(`${name} instanceof Object`), vm.runInNewContext(name) === globalThis[name]);
}
console.log(vm.runInNewContext('new WebAssembly.Memory({ initial: 1 }).buffer instanceof ArrayBuffer'));
console.log(vm.runInNewContext('(1234.5).toLocaleString("en-US")'));
const compile = 'try { new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])) } catch (error) { error.message }';
console.log(WebAssembly.Module.exports(vm.runInNewContext(compile)), vm.runInNewContext(compile, {}, { contextCodeGeneration: { wasm: false } }));
