const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
process.on('unhandledRejection', (error) => console.log(error.message, storage.getStore()));
process.on('uncaughtException', (error) => console.log(error.message, storage.getStore()));
storage.run('a', async () => { throw new Error('rejected'); });
storage.run('b', () => setImmediate(() => { throw new Error('thrown'); }));
