const { types, isDeepStrictEqual } = require('node:util');
const vm = require('node:vm');
const values = vm.runInNewContext(`({ list: [1, { a: 2 }], map: new Map([[{}, []]]), keys: new Set([{}]).keys(), date: new Date(0),
  pattern: /a/g, bytes: new Uint8Array([104, 105]), promise: Promise.resolve({}), proxy: new Proxy({ a: [] }, {}), box: Object(1n),
  instance: new (class Point { x = 1; })(), symbol: Symbol.for('shared') })`);
console.log(values);
console.log(Array.isArray(values.list), types.isMap(values.map), types.isPromise(values.promise), types.isProxy(vm.runInNewContext('this')));
console.log(values.symbol === Symbol.for('shared'), isDeepStrictEqual(values.list, [1, { a: 2 }]), JSON.stringify(values.list));
console.log(Buffer.from(values.bytes.buffer).toString(), Map.prototype.has.call(values.map, 1), 'aa'.replace(values.pattern, 'b'));
console.log(structuredClone([values.list, values.map, values.date, values.pattern, values.bytes]));
console.log(new Proxy(() => {}, { apply: (target, self, args) => args.length })(values, values.list));
