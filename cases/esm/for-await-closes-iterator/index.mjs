const endless = {
  [Symbol.asyncIterator]: () => endless,
  next: async () => ({ value: 'item', done: false }),
  async return() {
    await new Promise(setImmediate);
    console.log('closed');
    return {};
  },
};
outer: for await (const round of [Promise.resolve(1), 2, 3]) {
  for await (const item of endless) {
    console.log(round, item);
    if (round === 1) continue outer;
    break outer;
  }
}
console.log('after');
