import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
console.log((await import('./note.txt', { with: { type: 'prose' } })).default);
