const vm = require('vm');

const context = vm.createContext({ given: 'given' });
vm.runInContext('var made = given + " and made"', context);
console.log(context.made);
