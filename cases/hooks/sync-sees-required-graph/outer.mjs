import './inner.mjs';

console.log('outer');
