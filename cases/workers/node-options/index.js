const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) new Worker(__filename, { env: { NODE_OPTIONS: '-r ./preload.js' } }).on('message', console.log);
else parentPort.postMessage([globalThis.preloaded, process.execArgv]);
