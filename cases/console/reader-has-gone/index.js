const { fork } = require('node:child_process');
if (process.send) {
  process.once('message', (how) => {
    if (how === 'once') console.log('lost');
    else setInterval(() => console.log('lost'), 1);
  });
} else {
  const run = (how) => new Promise((done) => {
    const child = fork(__filename, { silent: true }).on('exit', (code) => done(console.log(how, code)));
    child.stdout.destroy().on('close', () => child.send(how));
  });
  run('once').then(() => run('again and again'));
}
