const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
setImmediate(() => {
  process.nextTick(() => console.log('earlier tick', storage.getStore()));
  storage.enterWith('entered');
  console.log('same callback', storage.getStore());
  process.nextTick(() => console.log('later tick', storage.getStore()));
  setImmediate(() => console.log('later immediate', storage.getStore()));
});
setImmediate(() => console.log('next callback', storage.getStore()));
