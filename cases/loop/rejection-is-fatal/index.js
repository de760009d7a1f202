setImmediate(() => console.log('never'));
(async function task() {
  await null;
  throw new RangeError('rejected');
})();
