const { Worker } = require('node:worker_threads');
process.on('uncaughtException', (error) => console.log('uncaught', error.name, error.message));
new Worker('throw new SyntaxError("inside")', { eval: true }).on('exit', (code) => {
  process.on('exit', () => console.log('worker ended with', code));
});
