process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code, module.loaded));
process.nextTick(() => console.log('never'));
queueMicrotask(() => console.log('never'));
try {
  require('./quit');
} finally {
  console.log('never');
}
