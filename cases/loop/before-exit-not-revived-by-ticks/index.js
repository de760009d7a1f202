process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => console.log('tick'));
});
new Promise(() => {}).then(() => console.log('never'));
