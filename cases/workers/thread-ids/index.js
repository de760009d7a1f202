const { Worker, threadId, parentPort } = require('node:worker_threads');
if (threadId === 0) {
  process.on('worker', (worker) => console.log('announced', worker.threadId));
  const worker = new Worker(__filename).on('message', console.log).on('exit', () => console.log(worker.threadId));
  console.log('made', worker.threadId);
} else if (threadId === 1) {
  new Worker(__filename).on('message', (id) => parentPort.postMessage([threadId, id]));
} else {
  parentPort.postMessage(threadId);
}
