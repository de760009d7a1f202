const fs = require('node:fs');

fs.readFile(__filename, () => {
  console.log('read');
  setTimeout(() => console.log('timer from the callback'));
  setImmediate(() => console.log('immediate from the callback'));
});
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
