const { findSourceMap } = require('node:module');

const frame = (file) => require(file)().stack.split('\n')[1];
console.log(process.sourceMapsEnabled, frame('./early.cjs'));
process.setSourceMapsEnabled(true);
console.log(process.sourceMapsEnabled, frame('./late.cjs'));
console.log(findSourceMap(require.resolve('./early.cjs')), frame('./early.cjs'));
