import text from './d%65p.mjs';

console.log(text);
