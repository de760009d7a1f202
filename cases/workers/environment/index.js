const { Worker, SHARE_ENV, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  process.env.BEFORE = 'set';
  const run = (env) => new Promise((done) => new Worker(__filename, { env }).on('message', console.log).on('exit', done));
  (async () => {
    for (const env of [undefined, { OWN: 1 }, SHARE_ENV]) {
      await run(env);
      console.log('parent sees', process.env.WRITTEN);
    }
  })();
} else {
  process.env.WRITTEN = 2;
  parentPort.postMessage([process.env.BEFORE, process.env.OWN, process.env.WRITTEN]);
}
