const { Worker, isMainThread, parentPort, postMessageToThread, workerData } = require('node:worker_threads');
const { once } = require('node:events');
const outcome = (...args) => postMessageToThread(...args).then(() => 'delivered', (error) => error.code);
if (isMainThread) {
  process.on('workerMessage', (value, source) => console.log('from', source, value));
  (async () => {
    for (const mood of ['listens', 'throws', 'deaf']) {
      const worker = new Worker(__filename, { workerData: mood });
      await once(worker, 'message');
      console.log(mood, await outcome(worker.threadId, 'hello'));
      await worker.terminate();
    }
    console.log(await outcome(0, 'self'), await outcome(99, 'nobody'));
  })();
} else {
  parentPort.on('message', () => {});
  if (workerData !== 'deaf') process.on('workerMessage', () => { if (workerData === 'throws') throw new Error('no'); });
  outcome(0, workerData).then((result) => parentPort.postMessage(result));
}
