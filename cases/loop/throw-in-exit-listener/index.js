process.exitCode = 3;
process.on('exit', () => {
  throw new Error('while leaving');
});
process.on('exit', () => console.log('never'));
