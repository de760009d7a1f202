import './leaf.mjs';

console.log('last');
