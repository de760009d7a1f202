const { after, afterEach, before, beforeEach, describe, it } = require('node:test');

const log = console.error;
describe('outer', () => {
  log('declare outer');
  before(() => log('before'));
  after(() => log('after'));
  beforeEach((t) => log('beforeEach', t.name));
  afterEach((t) => log('afterEach', t.name));
  it('with a callback', (t, done) => setImmediate(done));
  it.skip('skipped', () => log('never'));
  describe('inner', () => {
    beforeEach(() => log('inner beforeEach'));
    it('nested', (t) => log(t.fullName));
  });
});
log('end of file');
