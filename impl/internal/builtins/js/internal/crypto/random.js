// Random values, from the operating system.
const { Buffer } = require('buffer');
const { bytesOf } = require('internal/crypto/keys');
const { invalidArgType, outOfRange } = require('internal/errors');
const { validateFunction, validateNumber, validateObject } = require('internal/validators');

const { fill, post } = internalBinding('crypto');

const LARGEST = 2 ** 31 - 1;
const WIDEST = 2 ** 48;

function toSize(value, name, scale, most) {
  validateNumber(value, name);
  const size = value * scale;
  if (!(size >= 0 && size <= most)) throw outOfRange(name, `>= 0 && <= ${most}`, size);
  return size >>> 0;
}

function randomFillSync(buf, offset = 0, size) {
  const bytes = bytesOf(buf, 'buf', ['ArrayBuffer', 'ArrayBufferView']);
  const scale = buf.BYTES_PER_ELEMENT ?? 1;
  const start = toSize(offset, 'offset', scale, bytes.length);
  const end = size === undefined ? bytes.length : start + toSize(size, 'size', scale, LARGEST);
  if (end > bytes.length) throw outOfRange('size + offset', `<= ${bytes.length}`, end);
  fill(bytes.subarray(start, end));
  return buf;
}

function randomFill(buf, ...rest) {
  const callback = rest.pop();
  randomFillSync(buf, ...rest);
  validateFunction(callback, 'callback');
  post(() => callback(null, buf));
}

function randomBytes(size, callback) {
  const bytes = Buffer.alloc(toSize(size, 'size', 1, LARGEST));
  return callback === undefined ? randomFillSync(bytes) : randomFill(bytes, callback);
}

function randomInt(min, max, callback) {
  const fromZero = max === undefined || typeof max === 'function';
  if (fromZero) [min, max, callback] = [0, min, max];
  if (callback !== undefined) validateFunction(callback, 'callback');
  if (!Number.isSafeInteger(min)) throw invalidArgType('min', 'a safe integer', min);
  if (!Number.isSafeInteger(max)) throw invalidArgType('max', 'a safe integer', max);
  if (max <= min) throw outOfRange('max', `greater than the value of "min" (${min})`, max);
  const range = max - min;
  if (range >= WIDEST) throw outOfRange(fromZero ? 'max' : 'max - min', `<= ${WIDEST - 1}`, range);
  let drawn;
  do drawn = randomBytes(6).readUIntBE(0, 6); // A draw from the last, partial run would favour small values.
  while (drawn >= WIDEST - (WIDEST % range));
  const value = min + (drawn % range);
  return callback === undefined ? value : process.nextTick(callback, undefined, value);
}

function randomUUID(options) {
  if (options !== undefined) validateObject(options, 'options');
  const bytes = randomBytes(16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40; // the version
  bytes[8] = (bytes[8] & 0x3f) | 0x80; // the variant
  return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

module.exports = { randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
