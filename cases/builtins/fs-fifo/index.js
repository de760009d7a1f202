const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { text } = require('node:stream/consumers');
const { promisify } = require('node:util');

execFileSync('mkfifo', ['pipe']);
const large = 'x'.repeat(300000); // more than a pipe holds

(async () => {
  const [read] = await Promise.all([fs.promises.readFile('pipe', 'utf8'), fs.promises.writeFile('pipe', large)]);
  console.log('promises', read.length);

  const [, bytes] = await Promise.all([promisify(fs.appendFile)('pipe', 'abc'), promisify(fs.readFile)('pipe')]);
  console.log('callbacks', bytes);

  const streamed = text(fs.createReadStream('pipe'));
  fs.createWriteStream('pipe').end(large);
  console.log('streams', (await streamed).length);

  const [reader, writer] = await Promise.all([fs.promises.open('pipe', 'r'), fs.promises.open('pipe', 'w')]);
  const parts = [Buffer.alloc(2), Buffer.alloc(3, '-'), Buffer.alloc(1, '-')];
  const reading = reader.readv(parts);
  await writer.writev([Buffer.from('a'), Buffer.from('bc')]);
  console.log('vectors', (await reading).bytesRead, parts.join());
  await reader.close();
  await writer.write('lost').catch((error) => console.log(error.code));
  await writer.close();
})();
