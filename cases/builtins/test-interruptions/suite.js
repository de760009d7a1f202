const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

const controller = new AbortController();
test('aborted', { signal: controller.signal }, () => {
  controller.abort();
  return sleep(50);
});
test('slow hook', (t) => t.after(() => sleep(200), { timeout: 1 }));
test('hook without subtests', (t) => {
  t.before(() => console.error('before'));
  console.error('body');
});
test('failing hook', async (t) => {
  t.before(() => { throw new Error('expected'); });
  await sleep(1);
});
test('callback and promise', async (t, done) => done());
