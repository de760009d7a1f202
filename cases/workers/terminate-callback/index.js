const { Worker } = require('node:worker_threads');
process.removeAllListeners('warning').on('warning', (warning) => console.log(warning.code));
const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
worker.on('online', () => worker.terminate((...args) => console.log('callback', args)).then(console.log));
