setTimeout(() => console.log('never'), 60000);
process.on('exit', () => console.log('never'));
process.once('SIGTERM', () => {
  console.log('first signal');
  process.kill(process.pid);
});
process.kill(process.pid);
