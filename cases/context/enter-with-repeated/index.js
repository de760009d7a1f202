const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
const swap = (label) => {
  console.log(label, storage.getStore());
  storage.enterWith('entered');
};
const resource = new AsyncResource('example');
resource.runInAsyncScope(swap, null, 'resource');
resource.runInAsyncScope(swap, null, 'resource');

const { port1, port2 } = new MessageChannel();
port1.on('message', (last) => {
  swap('port');
  if (last) port1.close();
});
let rounds = 0;
const interval = setInterval(() => {
  swap('interval');
  if (++rounds < 2) return;
  clearInterval(interval);
  port2.postMessage(false);
  port2.postMessage(true);
}, 1);
