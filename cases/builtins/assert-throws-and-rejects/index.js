const assert = require('assert');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const fail = () => { throw Object.assign(new TypeError('bad input'), { code: 'E_BAD' }); };
for (const expected of [TypeError, RangeError, /input/, /output/, { code: /BAD/ }, { code: 'E_OK', name: 'TypeError' },
  () => 'yes']) attempt(() => assert.throws(fail, expected));
attempt(() => assert.throws(() => {}, TypeError, 'it returned'));
attempt(() => assert.doesNotThrow(fail));
assert.rejects(async () => fail(), TypeError)
  .then(() => assert.rejects(Promise.resolve()))
  .catch((error) => console.log(error.message));
