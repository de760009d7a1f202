const { spawn } = require('node:child_process');

const first = spawn('sh', ['-c', 'sleep 0.1; echo passed along']);
const script = "const fs = require('fs'); fs.writeSync(3, fs.readFileSync(0, 'utf8').toUpperCase())";
const second = spawn(process.execPath, ['-e', script], { stdio: [first.stdout, 'inherit', 'inherit', 'pipe'] });
console.log(second.stdio.map((stream) => stream !== null));
second.stdio[3].on('data', (chunk) => console.log(String(chunk)));
