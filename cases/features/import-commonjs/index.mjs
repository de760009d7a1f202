import text from './dep.cjs';

console.log(text);
