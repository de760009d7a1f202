// Checks the arguments that fs functions share, and brings them into the form that the binding takes.
const { StringPrototypeIncludes } = primordials;
const { invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND, O_EXCL, O_SYNC } = require('internal/fs/constants');

const isUtf8 = (encoding) => encoding === 'utf8' || encoding === 'utf-8';
const bufferFrom = (...args) => require('buffer').Buffer.from(...args);

function toPath(path, name = 'path') {
  if (typeof path !== 'string') {
    if (path instanceof Uint8Array && !path.includes(0)) return internalBinding('fs').escapeName(path);
    if (path instanceof Uint8Array) path = bufferFrom(path).toString();
    else if (path?.href && path.protocol) path = require('url').fileURLToPath(path);
    else throw invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  }
  if (StringPrototypeIncludes(path, '\0')) {
    throw invalidArgValue(name, path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  return path;
}

function toInteger(value, name, min, max = Number.MAX_SAFE_INTEGER) {
  if (!Number.isInteger(value) || value < min || value > max) {
    require('internal/validators').validateInteger(value, name, min, max);
  }
  return value;
}

const toDescriptor = (fd) => toInteger(fd, 'fd', 0, 2 ** 31 - 1);

// A string in place of the options is their encoding.
function toOptions(options) {
  if (options === undefined || options === null || typeof options === 'function') return { __proto__: null };
  if (typeof options === 'string') options = { __proto__: null, encoding: options };
  if (typeof options !== 'object') throw invalidArgType('options', ['string', 'Object'], options);
  const { encoding } = options;
  if (encoding && !isUtf8(encoding) && encoding !== 'buffer' && !require('buffer').Buffer.isEncoding(encoding)) {
    throw invalidArgValue('encoding', encoding, 'is invalid encoding');
  }
  return options;
}

// Understands 'r', 'w' and 'a', with 's' for synchronous, 'x' for exclusive and '+' for both directions.
function toFlags(flags) {
  if (typeof flags === 'number') return flags;
  if (typeof flags !== 'string' || !/^([rwa]|[ra]s|s[ra]|[wa]x|x[wa])\+?$/.test(flags)) {
    throw invalidArgValue('flags', flags);
  }
  const bit = (letter, value) => (flags.includes(letter) ? value : 0);
  const direction = flags.includes('r') ? O_RDONLY : O_WRONLY;
  return (bit('+', O_RDWR) || direction) | bit('w', O_CREAT | O_TRUNC) | bit('a', O_CREAT | O_APPEND) |
    bit('x', O_EXCL) | bit('s', O_SYNC);
}

function toMode(mode) {
  if (typeof mode !== 'string') return toInteger(mode, 'mode', 0, 2 ** 32 - 1);
  if (!/^[0-7]+$/.test(mode)) {
    throw invalidArgValue('mode', mode, 'must be a 32-bit unsigned integer or an octal string');
  }
  return Number.parseInt(mode, 8);
}

function toSeconds(time, name = 'time') {
  if (time instanceof Date) return time.getTime() / 1000;
  if (typeof time === 'string' && Number.isFinite(Number(time))) return Number(time);
  if (Number.isFinite(time)) return time < 0 ? Date.now() / 1000 : time;
  throw invalidArgType(name, ['Date', 'Time in seconds'], time);
}

// Gives UTF-8 text as it is, and anything else as a Uint8Array.
function toData(data, encoding, name) {
  if (typeof data === 'string') return !encoding || isUtf8(encoding) ? data : bufferFrom(data, encoding);
  if (!ArrayBuffer.isView(data)) throw invalidArgType(name, ['string', 'Buffer', 'TypedArray', 'DataView'], data);
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

// Takes (buffer, offset, length, position) or (buffer, { offset, length, position }), and gives [bytes, position].
function toRange(buffer, offset, length, position) {
  if (!ArrayBuffer.isView(buffer)) throw invalidArgType('buffer', ['Buffer', 'TypedArray', 'DataView'], buffer);
  if (typeof offset === 'object' && offset !== null) ({ offset, length, position } = offset);
  offset = toInteger(offset ?? 0, 'offset', 0);
  const room = buffer.byteLength - offset;
  length ??= room;
  if (room < 0) throw outOfRange('offset', `<= ${buffer.byteLength}`, offset);
  if (length < 0) throw outOfRange('length', '>= 0', length);
  if (length > room) throw outOfRange('length', `<= ${room}`, length);
  return [new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length), toPosition(position)];
}

// -1 is wherever the file stands.
function toPosition(position) {
  return toInteger(typeof position === 'bigint' ? Number(position) : position ?? -1, 'position', -1);
}

// In a name that comes from the binding, a NUL marks a byte that is not UTF-8: see fs_names.go.
function encodeName(name, encoding) {
  if ((!encoding || isUtf8(encoding)) && !StringPrototypeIncludes(name, '\0')) return name;
  const bytes = bufferFrom(internalBinding('fs').nameBytes(name));
  return encoding === 'buffer' ? bytes : bytes.toString(encoding || 'utf8');
}

module.exports = {
  isUtf8, bufferFrom, encodeName,
  toPath, toInteger, toDescriptor, toOptions, toFlags, toMode, toSeconds, toData, toRange, toPosition,
};
