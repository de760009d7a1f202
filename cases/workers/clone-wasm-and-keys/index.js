const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
const { createHmac, createSecretKey } = require('node:crypto');
if (isMainThread) {
  const answer = Buffer.from('0061736d010000000105016000017f030201000707010361736b00000a06010400412a0b', 'hex');
  const data = { compiled: new WebAssembly.Module(answer), key: createSecretKey('secret', 'utf8') };
  new Worker(__filename, { workerData: data }).on('message', console.log);
  const memory = new WebAssembly.Memory({ initial: 1 });
  for (const args of [[memory], [1, { transfer: [memory.buffer] }]]) {
    try {
      structuredClone(...args);
    } catch {
      console.log('refused', args.length);
    }
  }
  console.log(memory.buffer.byteLength);
} else {
  const { compiled, key } = workerData;
  parentPort.postMessage([new WebAssembly.Instance(compiled).exports.ask(), createHmac('sha256', key).digest('hex')]);
}
