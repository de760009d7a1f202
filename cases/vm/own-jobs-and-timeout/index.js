const vm = require('node:vm');
const context = vm.createContext({ log: console.log }, { microtaskMode: 'afterEvaluate' });
const later = vm.runInContext('() => { Promise.resolve().then(() => log("job")); }', context);
later();
setImmediate(() => {
  console.log('before the next script');
  vm.runInContext('', context);
  try {
    vm.runInContext('Promise.resolve().then(() => { for (;;); })', context, { timeout: 20 });
  } catch (error) {
    console.log(error.code);
  }
});
