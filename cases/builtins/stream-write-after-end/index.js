const { Writable } = require('node:stream');

const stream = new Writable({ write: (chunk, encoding, callback) => setImmediate(callback) });
stream.on('error', (error) => console.log('error', error.code, error.message));
stream.on('close', () => {
  console.log('close', stream.destroyed, stream.errored.code, stream.writableFinished);
});
stream.end('last');
console.log(stream.write('late', (error) => console.log('callback', error.code)));
