import text from 'pkg';

console.log(text);
