const { Worker } = require('node:worker_threads');
new Worker('./worker.mjs', { stderr: true }).on('exit', console.log);
