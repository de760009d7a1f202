// Changes random bytes of a serialised value. A fault in the reader would end the runtime, and not be caught here.
const v8 = require('v8');

let seed = 17;
const random = (below) => (seed = seed * 48271 % 2147483647) % below;

const buffer = new ArrayBuffer(8);
const sample = [
  new Map([[1n, new Set(['é', '☃'])]]), new Date(0), /a/g, Object('s'), Object.assign([], { 3: -0.5, key: null }),
  new Uint16Array(buffer, 2, 2), new DataView(buffer), Object.assign(new URIError('m', { cause: 1 }), { stack: 's' }),
];
sample.push({ sample });

exports.run = (count) => {
  const plain = new v8.Serializer();
  plain.writeHeader();
  plain.writeValue(sample);
  const originals = [plain.releaseBuffer(), v8.serialize(sample)];
  let refused = 0;
  for (let i = 0; i < count; i++) {
    const bytes = Buffer.from(originals[i % 2]);
    for (let left = random(3); left >= 0; left--) {
      bytes[random(bytes.length)] = random(2) ? random(256) : bytes[random(bytes.length)];
    }
    try {
      v8.deserialize(bytes);
    } catch {
      refused++;
    }
  }
  return `${count} tried, ${refused > 0 && refused < count ? 'both outcomes seen' : `${refused} refused`}`;
};
