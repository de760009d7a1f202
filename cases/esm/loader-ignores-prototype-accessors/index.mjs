for (const name of ['url', 'format', 'source', 'type', 'key', 'record']) {
  Object.defineProperty(Object.prototype, name, { __proto__: null, set() { console.log('set', name); } });
}
console.log((await import('./other.mjs')).default);
