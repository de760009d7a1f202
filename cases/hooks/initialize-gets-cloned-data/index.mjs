import { register } from 'node:module';

const aliases = new Map([['alias', './a.mjs']]);
console.log(register('./hooks.mjs', { parentURL: import.meta.url, data: { aliases } }));
aliases.set('alias', './absent.mjs');
console.log((await import('alias')).default);
