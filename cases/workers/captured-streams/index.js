const { Worker, isMainThread } = require('node:worker_threads');
const { text } = require('node:stream/consumers');
if (isMainThread) {
  const worker = new Worker(__filename, { stdin: true, stdout: true, stderr: true });
  worker.stdin.write('typed ');
  worker.stdin.end(Buffer.from('input'));
  Promise.all([text(worker.stdout), text(worker.stderr)]).then(console.log);
} else {
  console.error('complaint');
  text(process.stdin).then((input) => console.log(input.toUpperCase()));
}
