const { deepEqual, deepStrictEqual } = require('node:assert');
const { inspect, isDeepStrictEqual } = require('node:util');

const [a, b] = [new Uint8Array(2e7), new Uint8Array(2e7)];
deepStrictEqual(a, b);
deepEqual(a, b);
b[b.length - 1] = 1;
console.log(isDeepStrictEqual(a, b), inspect(a, { maxArrayLength: 2 }));
const [named, bare] = [Object.assign(new Int16Array(2), { unit: 'mm' }), new Int16Array(2)];
console.log(named, isDeepStrictEqual(named, bare), isDeepStrictEqual(bare, named), Object.assign([1], { unit: 'mm' }));
