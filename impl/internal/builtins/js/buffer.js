// node:buffer. Every Buffer owns its memory: there is no shared pool.

const { coded, invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const { Blob, File } = require('internal/absent_classes');
const { knownEncoding, normalizeEncoding } = require('internal/buffer/encodings');
const { numberMethods } = require('internal/buffer/numbers');
const { refusal } = require('internal/unsupported');
const native = internalBinding('encodings');
const { kindOf } = internalBinding('types');
const options = internalBinding('options');
const release = internalBinding('release');

const { TypedArrayPrototypeFill, TypedArrayPrototypeGetSymbolToStringTag, TypedArrayPrototypeSet } = primordials;
const kMaxLength = release.has('BufferSafeIntegerLimit') ? Number.MAX_SAFE_INTEGER : 2 ** 32;
const kStringMaxLength = 2 ** 29 - 24;
const BYTES = ['Buffer', 'Uint8Array'];

// Instances are made by this class, since Buffer itself is callable, ambiguous and deprecated.
class Bytes extends Uint8Array {}

function Buffer(value, encodingOrOffset, length) {
  if (options.get('--pending-deprecation') || !internalBinding('util').calledFromPackage()) {
    require('internal/process/warning').deprecateOnce('Buffer() is deprecated due to security and usability issues. ' +
      'Please use the Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.', 'DEP0005');
  }
  if (typeof value !== 'number') return from(value, encodingOrOffset, length);
  if (typeof encodingOrOffset === 'string') throw invalidArgType('string', 'string', value);
  return allocate(value);
}

Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, { configurable: true, value: Bytes });
Buffer.prototype = Bytes.prototype;
Buffer.prototype.constructor = Buffer;

const isBytes = (value) => TypedArrayPrototypeGetSymbolToStringTag(value) === 'Uint8Array';
const encode = (text, encoding) => new Bytes(native.encode(text, encoding));
const clamp = (n, max) => Math.min(Math.max(Math.trunc(n) || 0, 0), max);
const view = (bytes, start, end) => new Bytes(bytes.buffer, bytes.byteOffset + start, Math.max(end - start, 0));

function checkBytes(value, name) {
  if (!isBytes(value)) throw invalidArgType(name, BYTES, value);
  return value;
}

function checkOffset(value, name, max = kMaxLength) {
  require('internal/validators').validateInteger(value, name, 0, max);
  return value;
}

function allocate(size) {
  if (typeof size !== 'number') throw invalidArgType('size', 'number', size);
  if (!(size >= 0 && size <= kMaxLength)) throw outOfRange('size', `>= 0 && <= ${kMaxLength}`, size);
  return new Bytes(size);
}

function fromArrayBuffer(buffer, byteOffset, length) {
  const offset = +byteOffset || 0;
  const available = buffer.byteLength - offset;
  if (available < 0) throw coded('ERR_BUFFER_OUT_OF_BOUNDS', 'offset');
  if (length > available) throw coded('ERR_BUFFER_OUT_OF_BOUNDS', 'length');
  return new Bytes(buffer, offset, length === undefined ? available : clamp(length, available));
}

function fromArrayLike(items) {
  const bytes = new Bytes(typeof items.length === 'number' && items.length > 0 ? items.length : 0);
  if (bytes.length > 0) TypedArrayPrototypeSet(bytes, items);
  return bytes;
}

function from(value, encodingOrOffset, length) {
  if (typeof value === 'string') {
    return encode(value, typeof encodingOrOffset === 'string' ? knownEncoding(encodingOrOffset) : 'utf8');
  }
  if (typeof value === 'object' && value !== null) {
    if (kindOf(value) === 'ArrayBuffer') return fromArrayBuffer(value, encodingOrOffset, length);
    const inner = value.valueOf?.() ?? value;
    if (inner !== value && (typeof inner === 'string' || typeof inner === 'object')) {
      return from(inner, encodingOrOffset, length);
    }
    if (value.length !== undefined || ArrayBuffer.isView(value)) return fromArrayLike(value);
    if (value.type === 'Buffer' && Array.isArray(value.data)) return fromArrayLike(value.data);
    const text = value[Symbol.toPrimitive]?.('string');
    if (typeof text === 'string') return from(text, encodingOrOffset);
  }
  throw invalidArgType('first argument', ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'], value);
}

// copyInto copies as much as fits, and tells how much that was.
function copyInto(target, offset, source) {
  const count = Math.min(source.length, target.length - offset);
  if (count <= 0) return 0;
  TypedArrayPrototypeSet(target, count === source.length ? source : view(source, 0, count), offset);
  return count;
}

Object.assign(Buffer, {
  poolSize: 8192,
  from,
  copyBytesFrom(source, offset = 0, length = kMaxLength) {
    if (kindOf(source) !== 'TypedArray') throw invalidArgType('view', ['TypedArray'], source);
    const part = source.subarray(checkOffset(offset, 'offset'), offset + checkOffset(length, 'length'));
    return fromArrayLike(view(part, 0, part.byteLength));
  },
  of: (...items) => fromArrayLike(items),
  alloc(size, fill, encoding) {
    const bytes = allocate(size);
    return fill === undefined || size === 0 ? bytes : bytes.fill(fill, 0, bytes.length, encoding);
  },
  allocUnsafe: (size) => allocate(size),
  allocUnsafeSlow: (size) => allocate(size),
  isBuffer: (value) => value instanceof Buffer,
  compare: (a, b) => native.compare(checkBytes(a, 'buf1'), checkBytes(b, 'buf2')),
  isEncoding: (name) => typeof name === 'string' && name !== '' && normalizeEncoding(name) !== undefined,
  concat(list, totalLength) {
    if (!Array.isArray(list)) throw invalidArgType('list', 'Array', list);
    if (list.length === 0) return new Bytes(0);
    const sum = list.reduce((total, part, i) => total + checkBytes(part, `list[${i}]`).length, 0);
    const whole = new Bytes(totalLength === undefined ? sum : checkOffset(totalLength, 'length'));
    list.reduce((offset, part) => offset + copyInto(whole, offset, part), 0);
    return whole;
  },
  byteLength(value, encoding) {
    if (typeof value === 'string') return native.encode(value, normalizeEncoding(encoding) ?? 'utf8').byteLength;
    if (ArrayBuffer.isView(value) || kindOf(value) === 'ArrayBuffer') return value.byteLength;
    throw invalidArgType('string', ['string', 'Buffer', 'ArrayBuffer'], value);
  },
});

function find(bytes, needle, start, backwards) {
  if (backwards) return native.lastIndexOf(view(bytes, 0, clamp(start + needle.length, bytes.length)), needle);
  const found = native.indexOf(view(bytes, start, bytes.length), needle);
  return found < 0 ? -1 : start + found;
}

function search(bytes, value, offset, encoding, backwards) {
  if (typeof offset === 'string') return search(bytes, value, undefined, offset, backwards);
  let needle = value;
  if (typeof value === 'number') needle = Buffer.of(value);
  else if (typeof value === 'string') needle = encode(value, knownEncoding(encoding));
  else if (!isBytes(value)) throw invalidArgType('value', ['number', 'string', ...BYTES], value);
  let start = Math.trunc(offset);
  if (Number.isNaN(start)) start = backwards ? bytes.length : 0;
  if (start < 0) start += bytes.length;
  if (backwards && start < 0 && needle.length > 0) return -1;
  start = clamp(start, bytes.length);
  const wide = typeof value !== 'number' && needle.length > 0 && normalizeEncoding(encoding) === 'utf16le';
  let found = find(bytes, needle, wide ? start - (start % 2) : start, backwards);
  while (wide && found % 2 === 1) found = find(bytes, needle, backwards ? found - 1 : found + 1, backwards);
  return found;
}

// wholeCharacters shortens a count of bytes so that it does not end inside a character.
function wholeCharacters(bytes, room, encoding) {
  let count = Math.min(room, bytes.length);
  if (encoding === 'utf16le') return count - (count % 2);
  if (encoding === 'utf8') while ((bytes[count] & 0xc0) === 0x80) count--;
  return count;
}

function swap(bytes, size) {
  if (bytes.length % size !== 0) throw coded('ERR_INVALID_BUFFER_SIZE', size * 8);
  for (let i = 0; i < bytes.length; i += size) view(bytes, i, i + size).reverse();
  return bytes;
}

function subarray(start = 0, end = this.length) {
  const place = (n) => clamp(Math.trunc(n) < 0 ? this.length + Math.trunc(n) : n, this.length);
  return view(this, place(start), place(end));
}

function toString(encoding, start = 0, end = this.length) {
  const whole = start === 0 && end === this.length;
  const part = whole ? this : view(this, clamp(start, this.length), clamp(end, this.length));
  return part.length === 0 ? '' : native.decode(part, knownEncoding(encoding));
}

function write(text, offset = 0, length = undefined, encoding = undefined) {
  if (typeof offset === 'string' && length === undefined) return write.call(this, text, 0, undefined, offset);
  if (typeof length === 'string') return write.call(this, text, offset, undefined, length);
  let room = this.length - checkOffset(offset, 'offset', this.length);
  if (length !== undefined) room = Math.min(room, checkOffset(length, 'length', this.length));
  const name = knownEncoding(encoding);
  if (typeof text !== 'string') throw coded('ERR_INVALID_ARG_TYPE/string');
  const bytes = encode(text, name);
  return copyInto(this, offset, view(bytes, 0, wholeCharacters(bytes, room, name)));
}

function fill(value, offset = 0, end = this.length, encoding = undefined) {
  if (typeof value === 'string' && typeof offset === 'string') return this.fill(value, 0, this.length, offset);
  if (typeof value === 'string' && typeof end === 'string') return this.fill(value, offset, this.length, end);
  const pattern = typeof value === 'string' ? encode(value, knownEncoding(encoding)) : value;
  if (checkOffset(offset, 'offset') >= checkOffset(end, 'end', this.length)) return this;
  if (value === '' || !ArrayBuffer.isView(pattern)) return TypedArrayPrototypeFill(this, value & 255, offset, end);
  if (pattern.byteLength === 0) throw invalidArgValue('value', value);
  const area = view(this, offset, end);
  let filled = copyInto(area, 0, view(pattern, 0, pattern.byteLength));
  while (filled < area.length) filled += copyInto(area, filled, view(area, 0, filled));
  return this;
}

function inspectBuffer(_, options) {
  const { inspect } = require('internal/util/inspect');
  const shown = Math.min(module.exports.INSPECT_MAX_BYTES, this.length);
  const more = this.length - shown;
  let text = toString.call(this, 'hex', 0, shown).replace(/..(?!$)/g, '$& ');
  if (more > 0) text += ` ... ${more} more byte${more > 1 ? 's' : ''}`;
  const keys = options ? require('internal/util/inspect/names').keysOf(this, options.showHidden, true) : [];
  if (keys.length > 0) {
    const extras = Object.fromEntries(keys.map((key) => [key, this[key]]));
    const listed = inspect(extras, { ...options, breakLength: Infinity, compact: true }).slice(2, -2);
    text += this.length > 0 ? `, ${listed}` : listed;
  }
  return `<${this.constructor.name} ${text}>`;
}

Object.assign(Buffer.prototype, numberMethods, {
  copy(target, targetStart = 0, sourceStart = 0, sourceEnd = this.length) {
    if (!ArrayBuffer.isView(target)) throw invalidArgType('target', BYTES, target);
    if (targetStart < 0) throw outOfRange('targetStart', '>= 0', targetStart);
    if (sourceStart < 0 || sourceStart > this.length) {
      throw outOfRange('sourceStart', `>= 0 && <= ${this.length}`, sourceStart);
    }
    if (sourceEnd < 0) throw outOfRange('sourceEnd', '>= 0', sourceEnd);
    const part = view(this, clamp(sourceStart, this.length), clamp(sourceEnd, this.length));
    return copyInto(view(target, 0, target.byteLength), clamp(targetStart, kMaxLength), part);
  },
  toString,
  equals(other) { return native.compare(this, checkBytes(other, 'otherBuffer')) === 0; },
  inspect: inspectBuffer,
  [Symbol.for('nodejs.util.inspect.custom')]: inspectBuffer,
  compare(target, targetStart = 0, targetEnd = target?.length, sourceStart = 0, sourceEnd = this.length) {
    const part = (bytes, name, start, end) =>
      subarray.call(bytes, checkOffset(start, `${name}Start`), checkOffset(end, `${name}End`, bytes.length));
    const theirs = part(checkBytes(target, 'target'), 'target', targetStart, targetEnd);
    return native.compare(part(this, 'source', sourceStart, sourceEnd), theirs);
  },
  indexOf(value, offset, encoding) { return search(this, value, offset, encoding, false); },
  lastIndexOf(value, offset, encoding) { return search(this, value, offset, encoding, true); },
  includes(value, offset, encoding) { return search(this, value, offset, encoding, false) >= 0; },
  fill,
  write,
  toJSON() { return { type: 'Buffer', data: Array.from(this) }; },
  subarray,
  slice: subarray,
  swap16() { return swap(this, 2); },
  swap32() { return swap(this, 4); },
  swap64() { return swap(this, 8); },
  toLocaleString: toString,
});

// Undocumented, but packages call them.
for (const name of ['ascii', 'base64', 'base64url', 'latin1', 'hex', 'ucs2', 'utf8']) {
  Buffer.prototype[`${name}Slice`] = function(start, end) { return toString.call(this, name, start, end); };
  Buffer.prototype[`${name}Write`] = function(text, at, length) { return write.call(this, text, at, length, name); };
}

function bytesOf(input) {
  if (kindOf(input) === 'ArrayBuffer') return new Bytes(input);
  if (kindOf(input) === 'TypedArray') return view(input, 0, input.byteLength);
  throw invalidArgType('input', ['ArrayBuffer', 'Buffer', 'TypedArray'], input);
}

function invalidCharacter(message = 'Invalid character') {
  return new (require('internal/dom_exception').DOMException)(message, 'InvalidCharacterError');
}

function btoa(input) {
  if (arguments.length === 0) throw coded('ERR_MISSING_ARGS', '"input" argument');
  if (/[^\0-\xff]/.test(input)) throw invalidCharacter();
  return encode(`${input}`, 'latin1').toString('base64');
}

function atob(input) {
  if (arguments.length === 0) throw coded('ERR_MISSING_ARGS', '"input" argument');
  let digits = `${input}`.replace(/[\t\n\f\r ]/g, '');
  if (digits.length % 4 === 0) digits = digits.replace(/==?$/, '');
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalidCharacter();
  if (digits.length % 4 === 1) throw invalidCharacter('The string to be decoded is not correctly encoded.');
  return encode(digits, 'base64').toString('latin1');
}

module.exports = {
  Buffer,
  ...(release.has('SlowBufferRemoved') ? {} : { SlowBuffer: function SlowBuffer(size) { return allocate(size); } }),
  isUtf8: (input) => native.isUtf8(bytesOf(input)),
  isAscii: (input) => bytesOf(input).every((byte) => byte < 0x80),
  kMaxLength,
  kStringMaxLength,
  btoa,
  atob,
  constants: { MAX_LENGTH: kMaxLength, MAX_STRING_LENGTH: kStringMaxLength },
  INSPECT_MAX_BYTES: 50,
  Blob,
  File,
};

for (const name of ['resolveObjectURL', 'transcode']) {
  module.exports[name] = refusal(`buffer.${name}`);
}
