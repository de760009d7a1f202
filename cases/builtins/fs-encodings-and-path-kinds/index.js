const fs = require('node:fs');
const { pathToFileURL } = require('node:url');

fs.writeFileSync(pathToFileURL('café #1.txt'), 'efbbbf68c3a9e282', 'hex');
fs.appendFileSync(Buffer.from('café #1.txt'), new Uint16Array([0x2121]));
console.log(fs.readFileSync('café #1.txt'));
console.log(escape(fs.readFileSync('café #1.txt', 'utf8')));
console.log(fs.readFileSync('café #1.txt', { encoding: 'base64' }));
