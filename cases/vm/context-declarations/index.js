const vm = require('vm');

const context = vm.createContext();
vm.runInContext('var a = 1; b = 2; function c() {} let d = 4; const e = 5;', context);
console.log(Object.keys(context).sort(), vm.runInContext('d + e', context), typeof a);
