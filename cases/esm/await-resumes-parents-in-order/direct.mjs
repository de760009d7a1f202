import './leaf.mjs';

console.log('direct');
queueMicrotask(() => console.log('microtask of direct'));
