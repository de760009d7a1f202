const vm = require('node:vm');
const samples = `[{}, [], '', 1, true, 1n, Symbol(), /a/, () => {}, function () {}.prototype, class {}, async () => {},
  function* () {}(), async function* () {}(), (async () => {})(), (function () { return arguments; })(), ((...a) => a)(),
  (({ ...rest }) => rest)({}), ((strings) => strings)\`\`, JSON.parse('{}'), Object.keys({}), 'a'.split(''), 'a'.match(/a/),
  new Map().keys(), new Date(), (() => { try { null.a; } catch (e) { return e; } })(), eval('[]'), Function('return {}')(),
  new (class { field = [] })().field, class { static field = {} }.field, { method() {} }.method, [...'a']]`;
const count = `${samples}.filter((value) => value.mark !== undefined).length`;
const context = vm.createContext();
vm.runInContext(`for (const value of ${samples}) value.__proto__.mark = value['__proto__'].__proto__ && 1`, context);
console.log(vm.runInContext(count, context), vm.runInThisContext(count), vm.runInNewContext(count));
