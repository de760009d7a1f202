const { Worker } = require('node:worker_threads');
const run = (file) => new Promise((done) => new Worker(file).on('message', console.log).on('exit', done));
run('./plain').then(() => run('./typed/two words.js'));
