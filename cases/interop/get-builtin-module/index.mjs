import path from 'node:path';

console.log(process.getBuiltinModule('path') === path, process.getBuiltinModule('node:path') === path);
console.log(process.getBuiltinModule('./index.mjs'), process.getBuiltinModule('test'));
