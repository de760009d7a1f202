const names = ['source', 'flags', 'global', 'size', 'description'];
let assigned = 0;
for (const name of names) {
  Object.defineProperty(Object.prototype, name, { __proto__: null, configurable: true, set() { assigned++; } });
}
const seen = [/a/g.source, /a/g.flags, /a/g.global, new Map([[1, 2]]).size, new Set().size, Symbol('s').description];
const kept = names.every((name) => Object.hasOwn(Object.prototype, name));
for (const name of names) delete Object.prototype[name];
console.log(seen, assigned, kept);
