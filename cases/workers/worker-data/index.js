const { Worker, MessageChannel, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const { port1, port2 } = new MessageChannel();
  const data = { list: [1], bytes: new Uint8Array([1, 2]), port: port2 };
  new Worker(__filename, { workerData: data, transferList: [port2, data.bytes.buffer] });
  data.list.push('later');
  console.log(workerData, data.bytes.length);
  port1.on('message', console.log).on('close', () => console.log('closed with the worker'));
} else {
  workerData.port.postMessage([workerData.list, workerData.bytes]);
}
