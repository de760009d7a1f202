const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
const scope = storage.withScope?.('scoped');
console.log(typeof scope, storage.getStore());
scope?.[Symbol.dispose]();
console.log(storage.getStore());
