const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(8));
  for (let i = 0; i < 3; i++) new Worker(__filename, { workerData: cells });
  process.on('exit', () => console.log(cells));
} else {
  Atomics.add(workerData, 0, 1);
  Atomics.notify(workerData, 0);
  for (let here; (here = Atomics.load(workerData, 0)) < 3;) Atomics.wait(workerData, 0, here);
  for (let i = 0; i < 2000; i++) Atomics.add(workerData, 1, 1);
}
