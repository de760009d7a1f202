const assert = require('assert/strict');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const long = Array.from({ length: 20 }, (_, i) => i);
attempt(() => assert.equal(1, '1'));
attempt(() => assert.equal('hello world', 'hello there'));
attempt(() => assert.equal({ a: 1 }, { a: 1 }));
attempt(() => assert.deepEqual({ a: 1, b: [1, 2] }, { a: 1, b: [1, 3], c: 4 }, 'my message'));
attempt(() => assert.deepEqual(long, long.with(10, 'x')));
attempt(() => assert.notDeepEqual([1], [1]));
