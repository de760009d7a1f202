const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('error', (error) => console.log(error.message)).on('exit', console.log);
} else {
  process.on('uncaughtException', () => { throw new Error('second'); });
  throw new Error('first');
}
