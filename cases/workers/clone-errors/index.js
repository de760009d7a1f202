class Custom extends RangeError {}
for (const error of [
  Object.assign(new TypeError('typed', { cause: [1] }), { code: 'LOST' }),
  new Custom('subclass'),
  Object.assign(new RangeError('renamed'), { name: 'Other' }),
  new AggregateError([1], 'many'),
  new Error(),
]) {
  const copy = structuredClone(error);
  console.log(copy.constructor.name, [copy.message], copy.cause, copy.stack === error.stack, Object.keys(copy));
}
