const { writeFileSync } = require('node:fs');

console.log(require('pkg/first'));
writeFileSync('node_modules/pkg/package.json', JSON.stringify({ exports: { './second': './new.js' } }));
import('pkg/second').then((namespace) => console.log(namespace.default, require('pkg/second')));
