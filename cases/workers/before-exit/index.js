const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', console.log);
} else {
  process.exitCode = 300;
  process.once('beforeExit', (code) => setImmediate(() => parentPort.postMessage(`more work after ${code}`)));
  process.on('exit', (code) => parentPort.postMessage(`exit ${code}`));
}
