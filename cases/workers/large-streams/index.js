const { Worker, isMainThread } = require('node:worker_threads');
const { buffer } = require('node:stream/consumers');
if (isMainThread) {
  const worker = new Worker(__filename, { stdin: true, stdout: true });
  const parts = Array.from({ length: 50 }, (_, i) => Buffer.alloc(50000, i));
  for (const part of parts) worker.stdin.write(part);
  worker.stdin.end();
  setTimeout(async () => console.log((await buffer(worker.stdout)).equals(Buffer.concat(parts))), 200);
} else {
  process.stdin.pipe(process.stdout);
}
