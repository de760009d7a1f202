const fs = require('node:fs');
for (const [owner, name] of [[fs, 'readFileSync'], [fs.promises, 'readFile']]) {
  const read = owner[name];
  owner[name] = (file, ...rest) => {
    if (`${file}`.endsWith('target.mjs')) throw new Error(`refused by ${name}`);
    return read(file, ...rest);
  };
}
