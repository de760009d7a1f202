const keeper = setTimeout(() => console.log('no signal came'), 5000);
process.on('SIGTERM', () => {
  console.log('SIGTERM');
  clearTimeout(keeper);
});
process.kill(process.pid, 'SIGTERM');
