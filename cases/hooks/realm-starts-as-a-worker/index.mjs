import { register } from 'node:module';

process.env.BEFORE = 'before';
register('./hooks.mjs', import.meta.url);
process.env.AFTER = 'after';
console.log(import.meta.resolve('anything'), process.env.INSIDE);
