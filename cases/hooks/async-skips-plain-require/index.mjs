import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
console.log((await import('./outer.cjs')).default, (await import('./old.cjs')).default);
