const { Worker } = require('node:worker_threads');
new Worker('for (;;);', { eval: true }).on('exit', () => console.log('never told')).on('online', () => {
  console.log('leaving');
  process.exit(3);
});
