const vm = require('vm'),
  s = vm.createContext(Object.create({ base: 1 }));
const f = vm.runInContext('() => [base, typeof later].join()', s);
console.log(f());
s.later = 1;
s.base = 2;
console.log(f());
console.log(
  vm.runInContext('(0, eval)("var e = 3"); Function("return this.e")()', s),
  Object.keys(s),
  typeof e,
);
