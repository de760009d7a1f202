const { Transform, Writable } = require('node:stream');
const { inherits } = require('node:util');

function Echo() {
  Transform.call(this, { encoding: 'utf8' });
}
inherits(Echo, Transform);
Echo.prototype._transform = (chunk, encoding, callback) => callback(null, chunk);
Echo.prototype._flush = (callback) => callback(null, '!');

const echo = new Echo();
console.log(echo instanceof Writable);
echo.on('data', (text) => console.log('data', text));
for (const event of ['finish', 'end', 'close']) echo.on(event, () => console.log(event));
echo.write(Buffer.from([0x61, 0xe2, 0x82]));
echo.end(Buffer.from([0xac]));
