const vm = require('vm');

const context = new Proxy({}, {
  has: (target, name) => name === 'magic',
  get: (target, name) => (name === 'magic' ? 42 : undefined),
});
console.log(vm.runInNewContext('magic + 1', context));
