const fs = require('node:fs');
const { readFileSync } = fs;
fs.readFileSync = (file, ...rest) => {
  console.log(file instanceof URL ? 'URL' : typeof file, `${file}`.split('/').pop(), rest[0]);
  return `${readFileSync(file, ...rest)}`.replace('the disk', 'the patch');
};
console.log(require('./first.mjs').default);
