import { register } from 'node:module';
import { state } from './state.mjs';

globalThis.owner = state.owner = 'main';
register('./hooks.mjs', import.meta.url);
console.log((await import('report:')).default, globalThis.owner, state);
