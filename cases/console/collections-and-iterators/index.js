const map = new Map([['a', 1], [{ key: 1 }, new Set([2])]]);
const keys = map.keys();
keys.next();
console.log(map, new Set());
console.log(keys, map.entries(), keys.next());
console.log(new WeakMap(), new WeakSet(), [][Symbol.iterator](), (function* () {})());
