const fs = require('node:fs');

fs.mkdirSync('folder/inner', { recursive: true });
fs.writeFileSync('file', '');
for (const attempt of [
  () => fs.readFileSync('missing'),
  () => fs.readFileSync('folder', 'utf8'),
  () => fs.readdirSync('file'),
  () => fs.mkdirSync('file/below', { recursive: true }),
  () => fs.rmdirSync('folder'),
  () => fs.renameSync('missing', 'other'),
  () => fs.writeFileSync('file', '', { flag: 'wx' }),
  () => fs.statSync('file/'),
  () => fs.closeSync(999),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message, Object.keys(error));
  }
}
