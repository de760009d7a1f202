const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const { write } = process.stdout;
  let text = '';
  process.stdout.write = (chunk) => Boolean(text += chunk);
  new Worker(__filename);
  process.on('exit', () => write.call(process.stdout, text.toUpperCase()));
} else {
  console.log('first', { n: 1 });
  process.stdout.write('7365636f6e640a', 'hex');
  process.on('exit', () => console.log('last'));
  console.error('to the other stream');
}
