const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const { basename } = require('node:path');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', console.log).once('message', () => {
    process.chdir('folder');
    worker.postMessage('moved');
  });
} else {
  parentPort.postMessage([() => process.chdir('.'), () => process.abort(), () => process.umask(0)].map((change) => {
    try {
      return change();
    } catch (error) {
      return `${error.code} ${error.message}`;
    }
  }));
  parentPort.once('message', () => parentPort.postMessage([basename(process.cwd()), process.chdir.disabled]));
}
