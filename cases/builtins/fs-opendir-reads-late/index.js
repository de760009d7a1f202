const fs = require('node:fs');

const rest = (dir) => {
  const found = [];
  for (let entry; (entry = dir.readSync());) found.push(`${entry.parentPath}/${entry.name}`);
  dir.closeSync();
  return found.sort();
};
fs.mkdirSync('first/inner', { recursive: true });
fs.writeFileSync('first/gone', '');
const dir = fs.opendirSync('first', { bufferSize: 1 });
fs.renameSync('first/gone', 'first/inner/moved');
fs.writeFileSync('first/new', '');
fs.renameSync('first', 'second');
console.log(rest(dir), rest(fs.opendirSync('second', { recursive: true })));

const removed = fs.opendirSync('second');
fs.rmSync('second', { recursive: true });
console.log(rest(removed));
for (const args of [['absent'], ['index.js'], [''], ['.', { bufferSize: 0 }]]) {
  try {
    fs.opendirSync(...args);
  } catch (error) {
    console.log(error.code, error.syscall);
  }
}
