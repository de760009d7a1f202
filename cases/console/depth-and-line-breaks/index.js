const nested = { a: { b: { c: { d: [1] }, list: [1], empty: {} } } };
console.log(nested);
console.dir(nested, { depth: null });
console.log({ first: 'x'.repeat(20), second: 'y'.repeat(20) });
console.log({ first: 'x'.repeat(30), second: 'y'.repeat(30) });
