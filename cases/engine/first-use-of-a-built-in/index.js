const { runInNewContext } = require('vm');

for (const code of [
  '"ab".match("(b)"), RegExp.$1',
  '[..."ab".matchAll("b")][0].groups === undefined && RegExp.lastMatch',
  'with ({}) /a/.hasIndices',
  '({ m() { return eval("super.x, /a/.unicodeSets"); } }).m()',
  'new Float64Array([2, 1, 3]).sort(() => -0).join()',
  'new Int8Array(1).buffer.resizable',
  'delete globalThis.RegExp, /(?<n>a)/d.exec("a").indices.groups.n.join()',
  'Object.getOwnPropertyDescriptors(globalThis), Math.log10(1000) + new WeakRef(Math).deref().pow(256, 1.5)',
  'Object.keys(Object.getOwnPropertyDescriptor(globalThis, "FinalizationRegistry")).join()',
  '"GoError" in globalThis',
]) console.log(runInNewContext(code));

const values = [new Date(0), new Set([1]), new Uint8Array(1), /a/];
Date.prototype.getTime = Set.prototype.values = String.prototype.padStart = Math.max = null;
globalThis.Map = globalThis.JSON = globalThis.Proxy = globalThis.DataView = null;
console.log(values);
