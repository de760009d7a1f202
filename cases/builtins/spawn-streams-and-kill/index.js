const { spawn } = require('node:child_process');

const child = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)']);
const size = 1 << 20;
let echoed = 0;
child.on('spawn', () => console.log('spawn', child.stdin.write(Buffer.alloc(size))));
child.stdout.on('data', (chunk) => {
  echoed += chunk.length;
  if (echoed === size) console.log('kill', child.kill(), child.killed);
});
for (const event of ['exit', 'close']) child.on(event, (...args) => console.log(event, args));
