const { Readable } = require('stream');
const waiting = [];
// No call ends before the third has begun.
const meet = (n) => new Promise((resolve) => {
  if (waiting.unshift(() => resolve(n * 2)) >= 3) waiting.forEach((go) => go());
});
Readable.from([1, 2, 3, 4]).map(meet, { concurrency: 3 }).toArray().then(console.log);
