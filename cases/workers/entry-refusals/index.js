const { Worker } = require('node:worker_threads');
for (const args of [
  ['worker.js'], ['file:///worker.js'], ['data:text/javascript,'], [7], [new URL('https://example.com/')],
  [new URL('file:///worker.js'), { eval: true }], ['./w.js', { env: 1 }], ['./w.js', { argv: 'a' }],
  ['./w.js', { execArgv: 'a' }], ['./w.js', { name: 1 }], ['./w.js', { workerData: () => {} }],
]) {
  try {
    new Worker(...args);
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
