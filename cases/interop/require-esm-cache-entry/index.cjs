const first = require('./outer.mjs');
const file = require.resolve('./outer.mjs');
console.log(Object.keys(require.cache), require.cache[file].exports === first, module.children.length);
delete require.cache[file];
console.log(require('./outer.mjs') === first);
