const { spawn } = require('node:child_process');

const source = `require('node:fs').readFile(0, 'utf8', (error, text) => console.log(error, text));
setTimeout(() => console.log('waiting'), 20);`;
const child = spawn(process.execPath, ['-e', source]);
child.stdout.once('data', () => child.stdin.end('input')).pipe(process.stdout);
