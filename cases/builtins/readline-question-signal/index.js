const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const lines = readline.createInterface(new PassThrough()).on('line', (line) => console.log('line', line));
const controller = new AbortController();
lines.question('', { signal: controller.signal }, (answer) => console.log('aborted', answer));
controller.abort();
lines.write('a\n');
lines.question('', (answer) => console.log('first', answer));
lines.question('', (answer) => console.log('second', answer));
lines.write('b\nc\n');

const later = new AbortController();
readline.promises.createInterface(new PassThrough()).question('', { signal: later.signal })
  .catch((error) => console.log(error.name, error.cause));
later.abort('enough');
