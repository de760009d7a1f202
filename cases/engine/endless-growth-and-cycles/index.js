const cycle = () => {
  const base = {};
  return Object.setPrototypeOf(base, new Proxy(base, {}));
};
const endless = () => new Proxy({}, { getPrototypeOf: endless });
for (const work of [
  () => { for (const box = { text: 'a' }; ;) box.text += box.text; },
  () => { for (let a = 'a', b = 'b'; ;) [a, b] = [b, a + b]; },
  () => { let text = 'a'; while (text.length < 2 ** 28) text += text; return `${text}${text}`; },
  () => 'a'.repeat(2 ** 15).replaceAll('a', 'b'.repeat(2 ** 15)),
  () => { const half = 1n << 2n ** 29n; return half * half; },
  () => cycle() instanceof Array,
  () => endless() instanceof Array,
  () => Array.prototype.isPrototypeOf(cycle()),
  () => { for (const key in endless()) return key; },
  () => `${{ toString: String.prototype.trim }}`,
  () => { const self = {}; self.toString = String.bind(null, self); return `${self}`; },
  () => { const proxy = new Proxy([], {}); for (let i = 0; i < 11e4; i++) if (!(proxy instanceof Array)) return i; },
]) {
  try { console.log('returned', typeof work()); } catch (error) { console.log(error.name); }
}
