import path, { basename } from 'path';

console.log(path.extname('b.txt') + ' ' + basename('/a/b.txt'));
