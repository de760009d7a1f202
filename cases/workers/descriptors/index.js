const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
const fs = require('node:fs');
function state(fd) {
  try {
    return fs.fstatSync(fd).isFile();
  } catch (error) {
    return error.code;
  }
}
if (isMainThread) {
  const fd = fs.openSync('note.txt');
  let left;
  new Worker(__filename, { workerData: fd })
    .on('message', ([text, opened]) => console.log(text, typeof (left = opened)))
    .on('exit', () => console.log(state(fd), state(left)));
} else {
  parentPort.postMessage([fs.readFileSync(workerData, 'utf8').trim(), fs.openSync('note.txt')]);
}
