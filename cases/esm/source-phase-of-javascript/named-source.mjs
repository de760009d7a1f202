import source from './leaf.mjs';
console.log(source);
