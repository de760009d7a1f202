import { register } from 'node:module';

register('./first.mjs', import.meta.url);
register('alias-of-second', import.meta.url);
console.log(import.meta.resolve('trace:start'));
