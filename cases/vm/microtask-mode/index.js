const vm = require('vm');

const code = 'Promise.resolve().then(() => print(name))';
const print = (name) => console.log('microtask of', name);
queueMicrotask(() => print('main'));
vm.runInNewContext(code, { print, name: 'shared' });
vm.runInNewContext(code, { print, name: 'own' }, { microtaskMode: 'afterEvaluate' });
console.log('end of module');
