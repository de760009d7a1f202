// Checks on what hooks return, shared by the synchronous and the asynchronous kind.

const { coded, describeType } = require('internal/errors');

const isNullish = (value) => value === null || value === undefined;

function badProperty(expected, property, hookName, value) {
  return coded('ERR_INVALID_RETURN_PROPERTY_VALUE', expected, property, hookName, describeType(value));
}

function checkFormat(format, hookName) {
  if (!isNullish(format) && typeof format !== 'string') throw badProperty('a string', 'format', hookName, format);
}

function checkAttributes(attributes, hookName) {
  if (!isNullish(attributes) && typeof attributes !== 'object') {
    throw badProperty('an object', 'importAttributes', hookName, attributes);
  }
}

function checkSource(source, hookName) {
  if (typeof source === 'string' || primordials.ArrayBufferIsView(source)) return;
  if (require('util/types').isAnyArrayBuffer(source)) return;
  throw badProperty('a string, an ArrayBuffer, or a TypedArray', 'source', hookName, source);
}

// Hooks see a source as bytes.
function toBytes(source) {
  return typeof source === 'string' ? require('buffer').Buffer.from(source) : source;
}

module.exports = { isNullish, badProperty, checkFormat, checkAttributes, checkSource, toBytes };
