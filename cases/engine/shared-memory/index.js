const { types } = require('util');
const shared = new SharedArrayBuffer(16);
const [numbers, twin] = [shared, structuredClone(shared)].map((buffer) => new Int32Array(buffer));
console.log(Atomics.store(numbers, 0, 5.9), Atomics.add(twin, 0, 2), Atomics.compareExchange(numbers, 0, 7, -1), twin[0]);
console.log(Atomics.sub(new Uint8Array(shared), 4, 1), Atomics.xor(new BigInt64Array(shared), 1, 3n), shared, shared.slice(4, 6));
console.log(shared instanceof ArrayBuffer, types.isArrayBuffer(shared), types.isSharedArrayBuffer(twin.buffer), Buffer.from(shared)[4]);
for (const misuse of [
  () => Object.getOwnPropertyDescriptor(ArrayBuffer.prototype, 'byteLength').get.call(shared),
  () => Object.getOwnPropertyDescriptor(SharedArrayBuffer.prototype, 'byteLength').get.call(new ArrayBuffer(1)),
  () => Atomics.load(numbers, 4), () => Atomics.load(new Float32Array(shared), 0), () => Atomics.wait(new Int32Array(1), 0, 0),
]) {
  try { misuse(); } catch (error) { console.log(error.name); }
}
console.log(Atomics.wait(numbers, 0, 0), Atomics.wait(numbers, 0, -1, 1), Atomics.notify(numbers, 0));
const alive = setInterval(() => {}, 1000);
Atomics.waitAsync(numbers, 0, -1).value.then(console.log).then(() => clearInterval(alive));
console.log(Atomics.notify(twin, 0));
