const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
const query = (label) => ({ then(resolve) { resolve(console.log(label, storage.getStore())); } });
storage.run('a', async () => { await query('awaited'); });
storage.run('b', async () => query('returned'));
Promise.resolve(query('outside'));
storage.run('c', () => Promise.resolve().then(() => query('from a reaction')));
storage.run('d', () => Promise.resolve({ then: (resolve) => resolve(query('from a thenable')) }));
