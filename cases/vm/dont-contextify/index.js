const vm = require('vm');

const wrapped = vm.createContext({});
const plain = vm.createContext(vm.constants.DONT_CONTEXTIFY);
console.log(vm.runInContext('globalThis', wrapped) === wrapped, typeof wrapped.Array);
console.log(vm.runInContext('globalThis', plain) === plain, typeof plain.Array);
