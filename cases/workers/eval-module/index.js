const { Worker } = require('node:worker_threads');
const execArgv = ['--input-type=module'];
const source = `import { parentPort } from 'node:worker_threads';
parentPort.postMessage([await 'awaited', typeof require]);`;
new Worker(source, { eval: true, execArgv }).on('message', console.log).on('exit', () => {
  new Worker('./worker.mjs', { execArgv }).on('error', (error) => console.log(error.code)).on('exit', console.log);
});
