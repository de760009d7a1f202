import text from './plain.mjs';

console.log(text);
