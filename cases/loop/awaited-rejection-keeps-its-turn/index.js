let turn = 0;
(function count() {
  if (++turn < 20) queueMicrotask(count);
})();

async function failsLater() {
  await null;
  throw new Error('late');
}
failsLater().catch(() => console.log('async function', turn));
Promise.reject(new Error('early')).then(() => {}).catch(() => console.log('passed on', turn));
