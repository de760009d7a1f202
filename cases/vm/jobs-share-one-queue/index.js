const vm = require('node:vm');
const order = [];
const chain = `(name) => {
  Promise.resolve().then(() => note(name + 1)).then(() => note(name + 3));
  (async () => { await null; note(name + 2); await null; note(name + 4); })();
  let resolve;
  new Promise((settle) => { resolve = settle; }).then(() => note(name + 'r'));
  resolve();
  queueMicrotask(() => note(name + 'q'));
}`;
globalThis.note = (text) => order.push(text);
vm.runInNewContext(chain, { note, queueMicrotask })('a');
vm.runInThisContext(chain)('m');
vm.runInNewContext(chain, { note, queueMicrotask })('b');
setImmediate(() => console.log(order.join(' ')));
