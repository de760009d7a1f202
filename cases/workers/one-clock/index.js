const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  setTimeout(() => {
    const before = process.hrtime.bigint();
    new Worker(__filename).on('message', (inside) => console.log(before < inside, inside < process.hrtime.bigint()));
  }, 100);
} else {
  parentPort.postMessage(process.hrtime.bigint());
}
