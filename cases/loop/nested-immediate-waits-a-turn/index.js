setImmediate(() => {
  console.log('first');
  setImmediate(() => console.log('nested'));
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => console.log('second'));
