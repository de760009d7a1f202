import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
console.log(await import('anything').catch((error) => error.code));
