const { Worker, isMainThread, workerData } = require('worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { workerData: cell }).on('exit', () => console.log(String(Atomics.load(cell, 0))));
} else {
  Atomics.store(workerData, 0, 42);
}
