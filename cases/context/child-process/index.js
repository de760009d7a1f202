const { AsyncLocalStorage } = require('node:async_hooks');
const { execFile } = require('node:child_process');
const storage = new AsyncLocalStorage();
storage.run('started here', () => {
  execFile(process.execPath, ['-p', '6 * 7'], (error, text) => console.log(error, text.trim(), storage.getStore()));
});
