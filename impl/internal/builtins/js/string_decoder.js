// node:string_decoder.

const { Buffer } = require('buffer');
const { knownEncoding } = require('internal/buffer/encodings');
const { invalidArgType } = require('internal/errors');

const kHeld = Symbol('held');
const NOTHING = Buffer.alloc(0);

// Each function counts the bytes at the end that cannot be decoded until more arrive.
const UNFINISHED = {
  __proto__: null,
  utf8(bytes) {
    for (let count = 1; count <= 3 && count <= bytes.length; count++) {
      // The leading ones of a byte: none in ASCII, one in a continuation, else the length of the character.
      const ones = Math.clz32(~bytes[bytes.length - count] << 24);
      if (ones !== 1) return ones > count && ones <= 4 ? count : 0;
    }
    return 0;
  },
  utf16le(bytes, chunk) {
    // Node does not wait for the second half of a pair whose first half came byte by byte.
    if (bytes.length === 2 && chunk.byteLength === 1) return 0;
    const odd = bytes.length % 2;
    const endsInHighSurrogate = (bytes[bytes.length - odd - 1] & 0xfc) === 0xd8;
    return endsInHighSurrogate ? odd + 2 : odd;
  },
  base64: (bytes) => bytes.length % 3,
  base64url: (bytes) => bytes.length % 3,
};

// Not a class, because packages inherit from it with StringDecoder.call(this).
function StringDecoder(encoding) {
  this.encoding = knownEncoding(encoding);
  Object.defineProperty(this, kHeld, { value: NOTHING, writable: true });
}

StringDecoder.prototype.write = function write(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (!ArrayBuffer.isView(chunk)) throw invalidArgType('buf', ['Buffer', 'TypedArray', 'DataView'], chunk);
  let bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  if (this[kHeld].length > 0) bytes = Buffer.concat([this[kHeld], bytes]);
  const end = bytes.length - (UNFINISHED[this.encoding]?.(bytes, chunk) ?? 0);
  this[kHeld] = end === bytes.length ? NOTHING : Buffer.from(bytes.subarray(end));
  return bytes.toString(this.encoding, 0, end);
};

StringDecoder.prototype.end = function end(chunk) {
  const text = (chunk === undefined ? '' : this.write(chunk)) + this[kHeld].toString(this.encoding);
  this[kHeld] = NOTHING;
  return text;
};

module.exports = { StringDecoder };
