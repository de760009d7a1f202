const { spawn } = require('child_process');

const child = spawn(process.execPath, ['child.js'], { stdio: ['pipe', 'pipe', 'inherit'] });
child.stdout.on('close', () => child.stdin.end());
child.stdout.destroy();
child.on('exit', (code, signal) => console.log(code, signal));
