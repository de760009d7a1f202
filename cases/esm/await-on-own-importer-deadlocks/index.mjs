export const name = 'index';
console.log('waiting');
await import('./plugin.mjs');
