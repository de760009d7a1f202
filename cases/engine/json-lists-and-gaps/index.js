console.log(JSON.stringify({ a: 1, b: { a: [{ a: 2, c: 3 }], c: 4 }, 5: 6 }, ['b', 'a', 5, 'a'], 1));
console.log(JSON.stringify({ tab: '\t', list: [1] }, null, '·é'.repeat(6)));
console.log(JSON.stringify({ toJSON() {} }, null, 'é'));
console.log(JSON.stringify({ a: new Proxy([1], {}), b: 2 }, new Proxy(['a'], {})));
