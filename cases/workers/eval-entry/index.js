const { Worker } = require('node:worker_threads');
const source = `require('node:worker_threads').parentPort.postMessage(
  [__filename, __dirname, module.id, require.main, process.argv.slice(1), require('./beside.js'), typeof fs]);`;
new Worker(source, { eval: true, argv: [1, null] }).on('message', console.log);
