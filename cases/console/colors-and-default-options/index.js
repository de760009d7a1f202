require('util').inspect.defaultOptions.depth = 0;
console.log('plain', 1, ['text', null, undefined, true, Symbol('s'), { deep: 1 }]);
