const vm = require('vm');

const read = vm.compileFunction('return [a, b, c].join();', [], {
  parsingContext: vm.createContext({ a: 'context', b: 'context', c: 'context' }),
  contextExtensions: [{ a: 'first', b: 'first' }, { a: 'second' }],
});
console.log(read());
