const { findSourceMap, getSourceMapsSupport, setSourceMapsSupport } = require('node:module');

console.log(getSourceMapsSupport());
setSourceMapsSupport(true);
require('pkg');
require('./own.cjs');
console.log(getSourceMapsSupport());
console.log(findSourceMap(require.resolve('pkg')), findSourceMap(require.resolve('./own.cjs')).payload.sources);
