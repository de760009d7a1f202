const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('memory.wasm')));
const { memory } = wasm;
const first = new Uint8Array(memory.buffer);
first[0] = 9;
console.log(wasm.load(0), Buffer.from(memory.buffer, 4, 4).toString(), memory.buffer === first.buffer);
console.log(wasm.grow(1), first.length, first.byteLength, first.buffer.byteLength, memory.buffer.byteLength);
const second = memory.buffer;
console.log(memory.grow(1), second.byteLength, new Uint8Array(memory.buffer)[0], wasm.grow(1));
try {
  memory.grow(1);
} catch (error) {
  console.log(error.name, error.message);
}
