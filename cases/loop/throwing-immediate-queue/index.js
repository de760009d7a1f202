process.on('uncaughtException', (e) => {
  console.log('caught', e);
  process.nextTick(() => console.log('handler tick'));
});
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('micro'));
  throw 1;
});
setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
