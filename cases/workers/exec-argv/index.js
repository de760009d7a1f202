const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const run = (execArgv) =>
    new Promise((done) => new Worker(__filename, { execArgv }).on('message', console.log).on('exit', done));
  run().then(() => run([])).then(() => run(['--conditions=own']));
} else {
  parentPort.postMessage([process.execArgv, globalThis.preloaded, require('#which')]);
}
