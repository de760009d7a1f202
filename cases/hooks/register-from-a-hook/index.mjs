import { register } from 'node:module';

register('./outer.mjs', import.meta.url);
console.log(import.meta.resolve('trail:start'));
