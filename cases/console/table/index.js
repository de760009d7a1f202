console.table([{ a: 1, b: 'x' }, { a: [2] }, 3]);
console.table({ row: { a: 1, b: '日本' } }, ['b']);
console.table(new Map([['key', true]]));
console.table('text');
