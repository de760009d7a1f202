const open = (name) => ({ [Symbol.dispose]() { console.log('closed', name); } });
{
  using first = open('first'), nothing = null;
  await using second = { async [Symbol.asyncDispose]() { console.log('closed second'); } };
  console.log('in the block', typeof first, nothing, typeof second);
}
for (using each of [open('a'), open('b')]) console.log('round', typeof each);
try {
  using failing = { [Symbol.dispose]() { throw new RangeError('late'); } };
  throw new TypeError(`early ${typeof failing}`);
} catch (error) {
  console.log(error.name, error.error.message, error.suppressed.message);
}
using last = open('module');
console.log('at the end', typeof last);
