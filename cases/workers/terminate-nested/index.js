const { Worker, MessageChannel, workerData } = require('node:worker_threads');
const start = (depth, port) => new Worker(__filename, { workerData: { depth, port }, transferList: [port] });
if (!workerData) {
  const { port1, port2 } = new MessageChannel();
  const outer = start(1, port2);
  port1.on('message', () => outer.terminate()).on('close', () => console.log('the inner worker has gone'));
} else if (workerData.depth === 1) {
  start(2, workerData.port);
} else {
  workerData.port.postMessage('running');
  for (;;);
}
