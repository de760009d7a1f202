const marked = require('./default.mjs');
marked.default();
console.log(marked, require('./named.mjs'), require('./own.mjs'));
import('./default.mjs').then((namespace) => console.log(namespace === marked, namespace));
