import './member.mjs';

console.log('outsider');
