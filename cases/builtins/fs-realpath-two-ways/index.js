const fs = require('node:fs');
const { relative } = require('node:path');

fs.mkdirSync('deep/inner', { recursive: true });
fs.symlinkSync('deep/inner', 'link');
fs.symlinkSync('loop', 'loop');
console.log(fs.readlinkSync('link'), fs.lstatSync('link').isSymbolicLink(), fs.statSync('link').isDirectory());
for (const realpath of [fs.realpathSync, fs.realpathSync.native]) {
  console.log([relative('.', realpath('link')), relative('.', realpath('link/..'))]);
  for (const path of ['loop', 'missing/below']) {
    try {
      realpath(path);
    } catch (error) {
      console.log(error.code, error.syscall, relative('.', error.path));
    }
  }
}
