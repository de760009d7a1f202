const fs = require('node:fs');

const logged = (name) => (fd, callback) => {
  console.log(name);
  fs[name](fd, callback);
};
const calls = { ...fs, fsync: logged('fsync'), close: logged('close') };
fs.createWriteStream('out', { fs: calls, flush: true }).end('text')
  .on('close', () => fs.createWriteStream('out', { fs: calls }).end('text'));
