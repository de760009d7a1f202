const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage({ defaultValue: 'default', name: 'requests' });
console.log(storage.name, storage.getStore(), storage.run('own', () => storage.getStore()), storage.getStore());
