const vm = require('vm');

const context = { value: 1, doomed: true };
console.log(vm.isContext(context), vm.createContext(context) === context, vm.isContext(context));
const step = vm.runInContext('() => { delete globalThis.doomed; return value *= 2; }', context);
context.value = 10;
console.log(step(), context);
