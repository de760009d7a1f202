const fs = require('node:fs');

function watch(name, stream) {
  for (const event of ['open', 'ready', 'end', 'finish', 'close']) stream.on(event, () => console.log(name, event));
  return stream.on('error', (error) => console.log(name, error.code));
}

const output = watch('output', fs.createWriteStream('data'));
output.write('0123');
output.end('456789');
output.on('close', () => {
  watch('input', fs.createReadStream('data', { start: 2, end: 6, highWaterMark: 2, encoding: 'utf8' }))
    .on('data', console.log)
    .on('close', () => watch('missing', fs.createReadStream('missing')));
});
