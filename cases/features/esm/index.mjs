import text from './dep.mjs';

console.log(text);
