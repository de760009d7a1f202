const tag = Symbol('tag');
for (const array of [new Uint8Array([1, 2]), new BigInt64Array([1n, 2n])]) {
  Object.defineProperty(array, 0, {});
  Object.defineProperty(array, { toString: () => '1' }, { writable: true });
  Object.defineProperties(array, { 1: { enumerable: true }, name: { value: 'n' }, [tag]: { value: 't' } });
  const answers = [[1, {}], [2, {}], [0, { writable: false }], [0, { get() {} }], [1.5, {}], ['other', {}]]
    .map(([key, descriptor]) => Reflect.defineProperty(array, key, descriptor));
  console.log(`${array} ${answers} ${array.name} ${array[tag]} ${Object.getOwnPropertyNames(array)}`);
}
