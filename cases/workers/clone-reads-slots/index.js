const lying = (object, values) => {
  for (const [name, value] of Object.entries(values)) Object.defineProperty(object, name, { value });
  return object;
};
const bytes = () => new Uint8Array([1, 2, 3, 4]).buffer;
const place = { buffer: new ArrayBuffer(8), byteOffset: 0, byteLength: 1 };
const describe = (view) => [view.constructor.name, view.byteOffset, view.byteLength, ...new Uint8Array(view.buffer)].join();

for (const make of [() => new Uint8Array(bytes(), 1, 2), () => new Int16Array(bytes(), 2), () => new DataView(bytes(), 1)]) {
  console.log(describe(structuredClone(lying(make(), place))));
  console.log(describe(structuredClone(Object.setPrototypeOf(make(), null))));
}

console.log(structuredClone(lying(/a/dgy, { source: 'b', flags: 'i', global: false, multiline: true })));
console.log(structuredClone(Object.setPrototypeOf(/[a]/imsv, null)));

const { Float64Array: Original } = globalThis;
globalThis.Float64Array = class Impostor {};
console.log(structuredClone(new Original(1)) instanceof Original);
delete globalThis.Float64Array;
console.log(structuredClone(new Original(1)) instanceof Original);
