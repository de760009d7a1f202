const { Worker } = require('node:worker_threads');
new Worker('./worker.mjs', { execArgv: ['--no-warnings', '--experimental-loader', './hooks.mjs'] }).on('message', console.log);
