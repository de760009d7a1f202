import './root.mjs';

console.log('member starts');
await null;
console.log('member ends');
