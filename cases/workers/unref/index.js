const { Worker } = require('node:worker_threads');
const echo = `const { parentPort } = require('node:worker_threads');
parentPort.on('message', (text) => parentPort.postMessage(text));`;
const worker = new Worker(echo, { eval: true }).on('exit', () => console.log('never told'));
worker.on('message', (text) => {
  console.log(text);
  worker.unref();
});
worker.unref();
process.once('beforeExit', () => {
  console.log('nothing left');
  worker.ref();
  worker.postMessage('echo');
});
