const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
storage.run('kept', () => setTimeout(() => console.log(storage.getStore()), 1));
