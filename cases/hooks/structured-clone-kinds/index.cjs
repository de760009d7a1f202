const value = {
  date: new Date(0), pattern: /a/gi, map: new Map([[[1], [2]]]), set: new Set('a'), bytes: new Uint16Array([1, 2]),
  boxed: Object(1n), holes: [1, , 3], instance: new (class Point { x = 1; })(),
};
value.self = value;
console.log(structuredClone(value));

const error = structuredClone(Object.assign(new RangeError('bad', { cause: 1 }), { code: 'LOST' }));
console.log(error.name, error.message, error.cause, error.code);

const buffer = new ArrayBuffer(4);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);

for (const refused of [Symbol('s'), () => {}, new WeakMap(), Promise.resolve()]) {
  try {
    structuredClone(refused);
  } catch ({ name, message }) {
    console.log(name, message);
  }
}
