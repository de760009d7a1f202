const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const memory = new SharedArrayBuffer(12);
  const alive = setInterval(() => {}, 1e6);
  Atomics.waitAsync(new Int32Array(memory), 0, 0).value.then((outcome) => {
    console.log(outcome, Buffer.from(memory).toString('latin1', 4), clearInterval(alive));
  });
  new Worker(__filename, { workerData: memory });
} else {
  Buffer.from(workerData).write('in place', 4);
  Atomics.notify(new Int32Array(workerData), 0);
}
