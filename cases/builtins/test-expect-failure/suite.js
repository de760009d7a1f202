const { describe, it, test } = require('node:test');

const fail = () => { throw new Error('expected'); };
test('fails', { expectFailure: true }, fail);
test('passes', { expectFailure: true }, () => {});
test('labelled', { expectFailure: 'a known fault' }, fail);
test('matches', { expectFailure: /expected/ }, fail);
test('fails otherwise', { expectFailure: { label: 'a known fault', match: /other/ } }, fail);
describe('suite', { expectFailure: true }, () => { it('inherits', fail); });
