const { Readable } = require('node:stream');

require('node:readline').createInterface(Readable.from(['a\u2028b\u2029c\n']))
  .on('line', (line) => console.log(encodeURI(line)));
