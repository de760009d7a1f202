import { writeFileSync } from 'node:fs';

const attempt = (specifier) => import(specifier).catch((error) => error.code ?? error.name);
writeFileSync('broken.mjs', 'export default;');
console.log(await attempt('./late.mjs'), await attempt('./broken.mjs'));
writeFileSync('late.mjs', 'export default 1;');
writeFileSync('broken.mjs', 'export default 2;');
console.log(await attempt('./late.mjs'), await attempt('./broken.mjs'));
