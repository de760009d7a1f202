const lines = require('node:readline').createInterface({ input: process.stdin, output: process.stdout });

lines.question('name? ', (answer) => console.log([answer]));
lines.on('line', (line) => console.log([line])).on('close', () => console.log('close'));
