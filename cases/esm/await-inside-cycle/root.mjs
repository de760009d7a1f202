import './member.mjs';

console.log('root starts');
await null;
console.log('root ends');
