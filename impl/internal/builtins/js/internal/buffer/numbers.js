// Buffer's read* and write* methods for numbers.

const { coded, invalidArgType, outOfRange } = require('internal/errors');

function checkIndex(value, name, min, max) {
  if (typeof value !== 'number') throw invalidArgType(name, 'number', value);
  if (Math.floor(value) !== value) throw outOfRange(name, 'an integer', value);
  if (max < 0) throw coded('ERR_BUFFER_OUT_OF_BOUNDS/memory');
  if (value < min || value > max) throw outOfRange(name, `>= ${min} and <= ${max}`, value);
}

function checkValue(value, size, signed) {
  const bits = size * 8 - (signed ? 1 : 0);
  const limit = 2 ** bits;
  if (!(value < (signed ? -limit : 0) || (size === 8 ? value >= limit : value > limit - 1))) return;
  const n = size === 8 ? 'n' : '';
  const power = `2${n} ** ${bits}${n}`;
  const range = size > 4 ? `>= ${signed ? `-(${power})` : `0${n}`} and < ${power}` :
    `>= ${signed ? -limit : 0} and <= ${limit - 1}`;
  throw outOfRange('value', range, value);
}

function readInteger(bytes, offset, size, signed, little) {
  checkIndex(offset, 'offset', 0, bytes.length - size);
  let value = 0;
  for (let i = 0; i < size; i++) value = value * 256 + bytes[offset + (little ? size - 1 - i : i)];
  return signed && value >= 2 ** (size * 8 - 1) ? value - 2 ** (size * 8) : value;
}

function writeInteger(bytes, value, offset, size, signed, little) {
  checkValue(+value, size, signed);
  checkIndex(offset, 'offset', 0, bytes.length - size);
  let rest = Math.trunc(value);
  for (let i = 0; i < size; i++, rest = Math.floor(rest / 256)) bytes[offset + (little ? i : size - 1 - i)] = rest;
  return offset + size;
}

function viewAt(bytes, offset, size) {
  checkIndex(offset, 'offset', 0, bytes.length - size);
  return new DataView(bytes.buffer, bytes.byteOffset + offset, size);
}

const numberMethods = {};

function define(name, read, write) {
  for (const spelling of [name, name.replace('UInt', 'Uint')]) {
    numberMethods[`read${spelling}`] = read;
    numberMethods[`write${spelling}`] = write;
  }
}

function defineInteger(name, size, signed, little) {
  define(name,
    function(offset = 0) { return readInteger(this, offset, size, signed, little); },
    function(value, offset = 0) { return writeInteger(this, value, offset, size, signed, little); });
}

function defineSizedInteger(name, signed, little) {
  define(name, function(offset, size) {
    checkIndex(size, 'byteLength', 1, 6);
    return readInteger(this, offset, size, signed, little);
  }, function(value, offset, size) {
    checkIndex(size, 'byteLength', 1, 6);
    return writeInteger(this, value, offset, size, signed, little);
  });
}

// defineViewed is for the types that only a DataView can convert.
function defineViewed(name, type, size, little) {
  define(name, function(offset = 0) {
    return viewAt(this, offset, size)[`get${type}`](0, little);
  }, function(value, offset = 0) {
    if (type.startsWith('Big')) checkValue(value, size, type === 'BigInt64');
    viewAt(this, offset, size)[`set${type}`](0, value, little);
    return offset + size;
  });
}

defineInteger('Int8', 1, true, true);
defineInteger('UInt8', 1, false, true);
for (const order of ['LE', 'BE']) {
  const little = order === 'LE';
  for (const type of ['Int', 'UInt']) {
    defineInteger(`${type}16${order}`, 2, type === 'Int', little);
    defineInteger(`${type}32${order}`, 4, type === 'Int', little);
    defineSizedInteger(`${type}${order}`, type === 'Int', little);
  }
  defineViewed(`BigInt64${order}`, 'BigInt64', 8, little);
  defineViewed(`BigUInt64${order}`, 'BigUint64', 8, little);
  defineViewed(`Float${order}`, 'Float32', 4, little);
  defineViewed(`Double${order}`, 'Float64', 8, little);
}

module.exports = { numberMethods };
