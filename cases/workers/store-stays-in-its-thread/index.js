const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const storage = new (require('node:async_hooks').AsyncLocalStorage)();
if (isMainThread) {
  const worker = storage.run('made', () => new Worker(__filename));
  storage.run('listened', () => worker.on('message', (inside) => console.log(inside, storage.getStore())));
  worker.on('exit', () => console.log(storage.getStore()));
} else {
  parentPort.postMessage(storage.getStore());
}
