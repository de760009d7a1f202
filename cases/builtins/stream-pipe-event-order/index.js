const { PassThrough, Readable, Writable } = require('node:stream');

function watch(name, stream) {
  for (const event of ['end', 'finish', 'close']) stream.on(event, () => console.log(name, event));
  return stream;
}

const chunks = ['a', 'b', null];
watch('source', new Readable({ read() { this.push(chunks.shift()); } }))
  .pipe(watch('middle', new PassThrough()))
  .pipe(watch('sink', new Writable({ write: (chunk, encoding, callback) => callback() })));
