const vm = require('vm');

const local = 'local';
console.log(vm.runInThisContext('[typeof local, typeof require, typeof process, this === globalThis]'), eval('local'));
vm.runInThisContext('var declared = 1; function helper() {}');
console.log(globalThis.declared, typeof helper, delete globalThis.declared);
