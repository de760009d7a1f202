const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) new Worker(__filename, { execArgv: [] }).on('message', (inside) => console.log(gc(), inside));
else parentPort.postMessage(typeof gc);
