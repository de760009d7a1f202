const { Worker, isMainThread, parentPort, threadName } = require('node:worker_threads');
function run(options) {
  const worker = new Worker(__filename, options).on('message', console.log);
  console.log([worker.threadName]);
  return new Promise((done) => worker.on('exit', () => done(console.log(worker.threadName))));
}
if (isMainThread) run({ name: ' named ' }).then(() => run()).then(() => console.log([threadName]));
else parentPort.postMessage([threadName]);
