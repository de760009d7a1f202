const { randomBytes, randomFill, randomFillSync, randomInt, randomUUID } = require('node:crypto');
const filled = randomFillSync(new Uint32Array(12), 4, 4);
console.log([0, 4, 8].map((at) => filled.subarray(at, at + 4).some(Boolean)));
console.log([...new Set(Array.from({ length: 200 }, () => randomInt(-1, 2)))].sort(), randomInt(1));
console.log(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(randomUUID()));
for (const misuse of [() => randomBytes(-1), () => randomBytes('1'), () => randomInt(2, 2), () => randomInt(0.5),
  () => randomInt(2 ** 48), () => randomFillSync(Buffer.alloc(2), 1, 2), () => randomFillSync('text')]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
randomBytes(3, (error, bytes) => {
  console.log(error, bytes.length);
  randomFill(Buffer.alloc(5), 1, (failure, buffer) => console.log(failure, buffer[0], buffer.length));
});
console.log('not yet');
