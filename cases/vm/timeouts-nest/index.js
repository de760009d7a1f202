const vm = require('vm');

const inner = () => vm.runInNewContext('for (;;);', {}, { timeout: 60000 });
try {
  vm.runInNewContext('inner()', { inner }, { timeout: 50 });
} catch (error) {
  console.log(error.code, error.message);
}
console.log(vm.runInThisContext('"still running"', { timeout: 60000 }));
