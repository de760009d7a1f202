const v8 = require('node:v8');
const { isDeepStrictEqual } = require('node:util');
const cycle = {};
cycle.self = cycle;
for (const value of [
  undefined, null, true, -1, 2 ** 31, -0, 2n ** 64n, -1n, 'text', 'é', ['☃'], { 1: 'a', b: [1, 2] }, [, 1], cycle,
  new Date(1), /a/gmy, new Map([[1, 2]]), new Set(['a']), Object('a'), new ArrayBuffer(2), Buffer.from('hi'),
  new Uint16Array([1, 2]).subarray(1), Object.assign(new RangeError('m'), { stack: 's' }),
]) {
  const bytes = v8.serialize(value);
  console.log(bytes.toString('hex'), isDeepStrictEqual(v8.deserialize(bytes), value));
}
