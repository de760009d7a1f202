const { createHash, Hash } = require('node:crypto');
const first = createHash('md5').update('6869', 'hex').update(new DataView(new ArrayBuffer(4), 1, 2));
const second = first.copy().update(new Uint16Array([1, 2]));
console.log(first instanceof Hash, first.digest('hex'), second.digest(), createHash('md5').digest('latin1').length);
for (const misuse of [() => first.digest(), () => first.update('a'), () => first.copy(), () => createHash('md5').update(1)]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
