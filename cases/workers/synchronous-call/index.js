const { Worker, MessageChannel, isMainThread, receiveMessageOnPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const { port1, port2: port } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { workerData: { port, answered }, transferList: [port] }).unref();
  for (let round = 0; round < 3; round++) {
    port1.postMessage(round);
    Atomics.wait(answered, 0, round);
    console.log(receiveMessageOnPort(port1), receiveMessageOnPort(port1));
  }
} else {
  workerData.port.on('message', async (n) => {
    workerData.port.postMessage(await n * 10);
    Atomics.add(workerData.answered, 0, 1);
    Atomics.notify(workerData.answered, 0);
  });
}
