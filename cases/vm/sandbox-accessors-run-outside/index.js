const vm = require('node:vm');
const accessor = { get: () => [typeof process, [] instanceof Array].join(), set(value) { console.log(typeof process, value); } };
console.log(vm.runInNewContext('seen = 1; seen', Object.defineProperty({}, 'seen', accessor)));
const global = vm.createContext(vm.constants.DONT_CONTEXTIFY);
Object.defineProperty(global, 'seen', accessor);
console.log(vm.runInContext('seen = 2; seen', global), vm.runInContext('this', global) === global);
function* outside() {
  try {
    yield 1;
  } finally {
    console.log('closed', typeof process);
  }
}
console.log(vm.runInNewContext('try { for (const item of outside()) absent; } catch (e) { e instanceof ReferenceError }', { outside }));
