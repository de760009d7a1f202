const fs = require('node:fs');
const { promisify } = require('node:util');

const fd = fs.openSync('data', 'w+');
console.log(fs.writeSync(fd, 'hello '), fs.writeSync(fd, 'J', 0), fs.writeSync(fd, Buffer.from('..world'), 2));
console.log(fs.writevSync(fd, [Buffer.from('!'), Buffer.from('?')]));
fs.ftruncateSync(fd, 12);
const buffer = Buffer.alloc(8, '-');
console.log(fs.readSync(fd, buffer, { offset: 1, length: 5, position: 6 }), buffer.toString());
console.log(fs.readSync(fd, buffer), fs.readFileSync('data', 'utf8'));
promisify(fs.read)(fd, Buffer.alloc(2), 0, 2, 0).then(console.log);
