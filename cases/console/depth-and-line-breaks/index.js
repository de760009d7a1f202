const nested = { a: { b: { c: { d: [1] }, list: [1], empty: {} } } };
console.log(nested);
console.dir(nested, { depth: null });
console.log({ first: 'x'.repeat(24), second: 'y'.repeat(24) });
console.log({ first: 'x'.repeat(30), second: 'y'.repeat(30) });
