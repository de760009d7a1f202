const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

test('waits', (t) => {
  t.plan(1, { wait: true });
  sleep(50).then(() => t.assert.ok(true));
});
test('gives up', (t) => t.plan(1, { wait: 1 }));
