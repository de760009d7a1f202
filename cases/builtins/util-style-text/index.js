const { stripVTControlCharacters, styleText } = require('util');

const always = { validateStream: false };
const nested = styleText(['bold', 'red'], `a ${styleText('green', 'b', always)} c`, always);
console.log(JSON.stringify([nested, stripVTControlCharacters(nested), styleText('red', 'not a terminal')]));
console.log(stripVTControlCharacters('\x1b]8;;https://example.com\x07link\x1b]8;;\x07\x1b[2K'));
