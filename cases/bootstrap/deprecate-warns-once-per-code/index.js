const { deprecate } = require('util');

const first = deprecate(() => 1, 'first is old', 'APP1');
const second = deprecate(() => 2, 'second is old', 'APP1');
const third = deprecate(() => 3, 'third is old', 'APP3');
console.log(first(), first(), second());
setImmediate(() => {
  process.noDeprecation = true;
  console.log(third());
});
