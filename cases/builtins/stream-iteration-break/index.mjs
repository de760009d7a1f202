import { Readable } from 'node:stream';

const closed = new Promise((resolve) => {
  globalThis.numbers = Readable.from((function* count() {
    try {
      for (let n = 1; ; n++) yield n;
    } finally {
      resolve('generator closed');
    }
  })());
});
for await (const n of globalThis.numbers) {
  if (n === 2) break;
}
console.log(globalThis.numbers.destroyed, await closed);
console.log(await Readable.from([1, 2, 3, 4]).filter((n) => n > 1).map(async (n) => n * 2).take(2).toArray());
