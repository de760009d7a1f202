const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
let fired = 0;
const timer = storage.run('set', () => setTimeout(() => {
  console.log(storage.getStore());
  if (++fired === 1) setImmediate(() => storage.run('revived', () => timer.refresh()));
}, 1));
storage.run('refreshed', () => timer.refresh());
