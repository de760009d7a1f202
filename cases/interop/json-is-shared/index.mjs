import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const load = async (specifier) => (await import(specifier, { with: { type: 'json' } })).default;
console.log(require('./a.json') === (await load('./a.json')));
console.log((await load('./b.json')) === require('./b.json'));
console.log((await load('./a.json?copy')) === require('./a.json'));
