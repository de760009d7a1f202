queueMicrotask(() => console.log('caller microtask'));
require('./module.mjs');
console.log('after require');
