const test = require('node:test');

test('passes', (t) => t.assert.strictEqual(1, 1));
test('skips', { skip: 'not today' });
test('parent', async (t) => {
  await t.test('passes too');
  await t.test('fails', () => Promise.reject(new Error('no')));
});
