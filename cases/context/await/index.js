const { AsyncLocalStorage } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
async function* steps() {
  yield storage.getStore();
  await null;
  yield storage.getStore();
}
async function request() {
  const seen = [];
  await new Promise((resolve) => setTimeout(resolve, 1));
  seen.push(storage.getStore());
  await Promise.reject(new Error('expected')).catch(() => seen.push(storage.getStore()));
  for await (const step of steps()) seen.push(step);
  await import('node:path');
  return [...seen, storage.getStore()].join('');
}
Promise.all(['a', 'b', 'c'].map((id) => storage.run(id, request))).then((all) => console.log(all, storage.getStore()));
