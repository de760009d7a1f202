setImmediate(() => console.log('immediate'));
await import('./other.mjs');
console.log('imported');
