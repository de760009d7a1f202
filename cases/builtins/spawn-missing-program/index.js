const { spawn, spawnSync } = require('node:child_process');

const { error, ...result } = spawnSync('no-such-program', ['x']);
console.log(error.message, { ...error }, result);

const child = spawn('no-such-program');
console.log(child.pid);
for (const event of ['spawn', 'error', 'exit', 'close']) {
  child.on(event, (first) => console.log(event, first?.message ?? first));
}
