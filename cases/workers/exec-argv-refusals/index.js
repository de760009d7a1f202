const { Worker } = require('node:worker_threads');
for (const options of [
  { execArgv: ['--nonsense', '--no-warnings', '--title=x', '--max-old-space-size=64'] },
  { execArgv: ['--require'] },
  { env: { NODE_OPTIONS: '--nonsense' } },
]) {
  try {
    new Worker('', { eval: true, ...options });
  } catch (error) {
    console.log(error.code, error.message);
  }
}
