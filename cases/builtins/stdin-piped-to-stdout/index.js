console.log(process.stdin.fd, process.stdout.fd, process.stdout.isTTY, require('node:tty').isatty(1));
process.stdin.pipe(process.stdout);
process.stdin.on('end', () => setImmediate(() => {
  process.stdout.write('6f6b0a', 'hex', () => console.log('written'));
}));
