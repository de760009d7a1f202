const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  let file;
  new Worker(__filename).on('message', (message) => (typeof message === 'number' ? console.log(message) : file = message))
    .on('exit', async () => console.log((await file.readFile('utf8')).trim(), await file.close()));
} else {
  require('node:fs/promises').open('note.txt').then((file) => {
    parentPort.postMessage(file, [file]);
    parentPort.postMessage(file.fd);
  });
}
