import './leaf.mjs';

console.log('waiting starts');
await null;
console.log('waiting ends');
