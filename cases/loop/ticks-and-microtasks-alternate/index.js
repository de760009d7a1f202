Promise.resolve().then(() => {
  console.log('microtask 1');
  process.nextTick(() => console.log('tick from microtask'));
  queueMicrotask(() => console.log('microtask from microtask'));
});
process.nextTick(() => {
  console.log('tick 1');
  queueMicrotask(() => console.log('microtask from tick'));
  process.nextTick(() => console.log('tick from tick'));
});
