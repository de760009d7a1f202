const { Readable } = require('node:stream');

const stream = new Readable({ read() {} });
for (const chunk of ['ab', 'cd', 'ef']) stream.push(chunk);
console.log(String(stream.read(3)), stream.read(10));
stream.unshift('c');
console.log(String(stream.read()));
stream.on('readable', () => {
  for (let chunk = stream.read(); chunk !== null; chunk = stream.read()) console.log('readable', String(chunk));
});
stream.on('end', () => console.log('end')).on('close', () => console.log('close'));
setImmediate(() => stream.push('gh') && stream.push(null));
