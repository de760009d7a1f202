import * as namespace from './thenable.mjs';

console.log(namespace, await import('./thenable.mjs'));
