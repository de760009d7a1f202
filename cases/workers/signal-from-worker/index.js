const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const alive = setInterval(() => {}, 1e6);
  process.on('SIGUSR2', (name) => console.log('main thread got', name, clearInterval(alive)));
  new Worker(__filename);
} else {
  process.on('SIGUSR2', () => console.log('worker got it'));
  process.kill(process.pid, 'SIGUSR2');
}
