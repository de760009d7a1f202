const { Readable, Writable } = require('node:stream');

console.log(new Writable().writableHighWaterMark, new Readable({ objectMode: true }).readableHighWaterMark);
const slow = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(chunk, encoding, callback) {
    console.log('write', chunk, 'of', this.writableLength, 'queued');
    setImmediate(callback);
  },
});
slow.on('drain', () => console.log('drain')).on('finish', () => console.log('finish'));
const source = new Readable({ objectMode: true, read() {} });
for (const chunk of [1, 2, 3, 4, 5, null]) source.push(chunk);
source.pipe(slow);
