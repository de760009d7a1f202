import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
console.log('importing');
await import('anything');
