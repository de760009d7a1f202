const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const { text } = require('node:stream/consumers');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', async (input) => console.log([input, await text(process.stdin)]));
  console.log(worker.stdin);
} else {
  text(process.stdin).then((input) => parentPort.postMessage(input));
}
