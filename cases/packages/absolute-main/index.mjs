import { writeFileSync } from 'node:fs';

const main = `${import.meta.dirname}/node_modules/pkg/index.js`;
writeFileSync('node_modules/pkg/package.json', JSON.stringify({ type: 'module', main }));
console.log(await import('pkg'));
