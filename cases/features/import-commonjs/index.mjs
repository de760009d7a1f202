import text from './dep.js';

console.log(text);
