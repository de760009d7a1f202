const { deepEqual } = require('assert');
const { isDeepStrictEqual } = require('util');

const loop = () => { const self = []; self.push(self); return self; };
const pairs = {
  coercible: [[1], ['1']],
  zeros: [[0], [-0]],
  notANumber: [[NaN], [NaN]],
  prototypes: [{}, Object.create(null)],
  holes: [[, 1], [undefined, 1]],
  symbols: [{ [Symbol.iterator]: 1 }, {}],
  sets: [new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 2 }, { a: 1 }])],
  maps: [new Map([[{}, 1], [{}, 1]]), new Map([[{}, 1], [{}, 2]])],
  errors: [new Error('a'), new Error('b')],
  bytes: [Buffer.of(1), Uint8Array.of(1)],
  dates: [new Date(1), new Date(1)],
  cycles: [loop(), loop()],
};
for (const [name, [a, b]] of Object.entries(pairs)) {
  let loosely = true;
  try { deepEqual(a, b); } catch { loosely = false; }
  console.log(name, isDeepStrictEqual(a, b), loosely);
}
