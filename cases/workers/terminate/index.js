const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
const busy = {
  loop() { for (;;); },
  microtasks: function again() { Promise.resolve().then(again); },
  ticks: function again() { process.nextTick(again); },
  timer: () => setInterval(() => {}, 1e6),
  waiting: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};
if (isMainThread) {
  (async () => {
    for (const how in busy) {
      const worker = new Worker(__filename, { workerData: how });
      await new Promise((ready) => worker.on('message', (text) => (text === 'ready' ? ready() : console.log(text))));
      console.log(how, await worker.terminate(), await worker.terminate());
    }
  })();
} else {
  process.on('exit', () => parentPort.postMessage('exit listener'));
  parentPort.postMessage('ready');
  try {
    busy[workerData]();
  } finally {
    if (workerData === 'loop' || workerData === 'waiting') parentPort.postMessage('finally');
  }
}
