const { Writable } = require('node:stream');

const stream = new Writable({
  construct(callback) {
    console.log('construct');
    setImmediate(callback);
  },
  writev(chunks, callback) {
    console.log('writev', chunks.map(({ chunk }) => String(chunk)));
    setImmediate(callback);
  },
  final(callback) {
    console.log('final');
    callback();
  },
});
for (const event of ['prefinish', 'finish', 'close']) stream.on(event, () => console.log(event));
stream.cork();
stream.write('a', (error) => console.log('wrote a', error));
stream.write('b');
stream.end('c', (error) => console.log('ended', error));
console.log(stream.writableLength, stream.writable, stream.writableEnded, stream.writableFinished);
