const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', console.log);
} else {
  process.removeAllListeners('warning');
  try {
    parentPort.postMessage(process.execve?.('/nonexistent', [], {}));
  } catch (error) {
    parentPort.postMessage(`${error.code} ${error.message}`);
  }
}
