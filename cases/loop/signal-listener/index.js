const keeper = setTimeout(() => console.log('never'), 60000);
process.on('SIGTERM', (...args) => {
  console.log(args);
  clearTimeout(keeper);
});
console.log(process.kill(process.pid, 'SIGTERM'));
process.nextTick(() => console.log('tick'));
