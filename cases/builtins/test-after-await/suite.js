const { describe, it, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

test('outer', async () => {
  await sleep(1);
  await test('inner', () => {});
});
describe('suite', async () => {
  await sleep(1);
  it('member', () => {});
});
test('ends first', () => { setTimeout(() => test('too late', () => {}), 50); });
