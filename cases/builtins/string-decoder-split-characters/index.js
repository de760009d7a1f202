const { StringDecoder } = require('string_decoder');

for (const encoding of ['utf8', 'utf16le', 'base64']) {
  const decoder = new StringDecoder(encoding);
  const bytes = Buffer.from('a€😀', encoding === 'utf16le' ? encoding : 'utf8');
  console.log(encoding, JSON.stringify([...[...bytes].map((byte) => decoder.write(Buffer.of(byte))), decoder.end()]));
}
console.log(JSON.stringify(new StringDecoder().end(Buffer.of(0x61, 0xe2, 0x82))));
