const { describe, it, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

describe('together', { concurrency: true }, () => {
  let finish;
  it('bystander', () => new Promise((resolve) => { finish = resolve; }));
  it('throws', () => new Promise(() => setImmediate(() => { throw new Error('expected'); })));
  it('rejects', () => new Promise(() => {
    Promise.reject(new Error('expected'));
    setImmediate(() => setImmediate(finish));
  }));
});
let release;
const released = new Promise((resolve) => { release = resolve; });
test('leaves work behind', () => { released.then(() => { throw new Error('expected'); }); });
test('runs meanwhile', async () => {
  release();
  await sleep(1);
});
