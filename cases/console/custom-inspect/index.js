const { inspect } = require('util');

const text = { [inspect.custom]: (depth, options) => `depth ${depth}\n${options.stylize('styled', 'special')}` };
const value = { [Symbol.for('nodejs.util.inspect.custom')]: () => ({ instead: true }) };
console.log({ nested: { text }, value });
console.dir(value);
