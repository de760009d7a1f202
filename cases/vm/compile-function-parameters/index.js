const vm = require('vm');

const add = vm.compileFunction('return a + b;', ['a', 'b']);
console.log(add(1, 2), add.length, JSON.stringify(add.name));
console.log(String(add));
