const fs = require('node:fs');

const never = () => console.log('called back');
for (const attempt of [
  () => fs.readFile({}, never),
  () => fs.readFile('a\0b', never),
  () => fs.readFile('a', 'klingon', never),
  () => fs.writeFile('a', 5, never),
  () => fs.open('a', 'zz', never),
  () => fs.stat('a'),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
fs.readFile('missing', (error) => console.log('callback:', error.code));
