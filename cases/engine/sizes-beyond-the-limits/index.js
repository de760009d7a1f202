const megabyte = 'a'.repeat(2 ** 20);
for (const work of [
  () => 'ab'.repeat(2 ** 28),
  () => ''.repeat(2 ** 40),
  () => 'a'.padEnd(2 ** 32),
  () => 'a'.padStart(2 ** 32, ''),
  () => Array(2 ** 30).join('ab'),
  () => Array(1024).fill(megabyte).join(''),
  () => ''.concat(...Array(1024).fill(megabyte)),
  () => { for (let text = 'a'; ;) text += text; },
  () => new ArrayBuffer(2 ** 50),
  () => new Float64Array(2 ** 47),
  () => new SharedArrayBuffer(2 ** 50),
  () => Buffer.alloc(2 ** 50),
  () => Array.from({ length: 2 ** 40 }),
  () => Math.max.apply(null, { length: 2 ** 31 }),
  () => Reflect.construct(Array, Array(2 ** 31)),
  () => 2n ** (2n ** 40n),
  () => 1n << (2n ** 40n),
  () => BigInt.asUintN(2 ** 40, -1n),
]) {
  try { console.log('returned', work().length); } catch (error) { console.log(error.name); }
}
