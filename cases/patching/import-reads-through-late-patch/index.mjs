import fs from 'node:fs';

const { readFileSync } = fs;
fs.readFileSync = (file, ...rest) => `${readFileSync(file, ...rest)}`.replace('the disk', 'the patch');
console.log('esm', (await import('./target.mjs')).default);
console.log('cjs', (await import('./target.cjs')).default);
