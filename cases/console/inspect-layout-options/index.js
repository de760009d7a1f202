const { inspect } = require('util');

const value = { b: [1, 2, 3], a: { text: 'abcdef', count: 1234567 } };
console.log(inspect(value, { compact: false }));
console.log(inspect(value, { compact: true, breakLength: 20 }));
console.log(inspect(value, { sorted: true, maxArrayLength: 1, maxStringLength: 2, numericSeparator: true }));
