import source compiled from './leaf.mjs';
console.log(compiled);
