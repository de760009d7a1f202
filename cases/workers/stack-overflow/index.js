const { Worker } = require('node:worker_threads');
new Worker('(function deeper() { deeper(); })()', { eval: true })
  .on('error', (error) => console.log(error instanceof RangeError, error.message))
  .on('exit', console.log);
