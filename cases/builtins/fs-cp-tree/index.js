const fs = require('node:fs');

const from = fs.mkdtempSync('from-');
fs.mkdirSync(`${from}/inner`);
for (const name of ['keep.js', 'drop.txt', 'inner/deep.js']) fs.writeFileSync(`${from}/${name}`, name);
fs.cpSync(from, 'to/copy', { recursive: true, filter: (path) => !path.endsWith('.txt') });
console.log(fs.readdirSync('to', { recursive: true }).sort(), fs.readFileSync('to/copy/inner/deep.js', 'utf8'));
fs.symlinkSync(`../${from}`, 'to/link');
fs.rmSync('to', { recursive: true });
fs.rmSync('to', { force: true });
console.log(fs.existsSync('to'), fs.readdirSync(from));
