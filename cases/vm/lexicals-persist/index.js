const vm = require('vm'),
  c = vm.createContext({});
vm.runInContext('let a = 1; const k = 2; var v = 3; function f() {} class K {}', c);
console.log(c, vm.runInContext('a + k', c));
for (const s of ['let a', 'k = 1', 'var k', '"use strict"; nope = 1', 'let v'])
  try {
    vm.runInContext(s, c);
  } catch (e) {
    console.log(e.name, e.message);
  }
