// The imports that the engine supplies if a module is compiled with { builtins: ['js-string'] }.
const { fail } = require('internal/wasm');

function cast(value) {
  if (typeof value !== 'string') throw fail('RuntimeError', 'illegal cast');
  return value;
}

function within(text, index) {
  if (index >>> 0 >= cast(text).length) throw fail('RuntimeError', 'string offset out of bounds');
  return text;
}

const orNull = (value) => (value === null ? null : cast(value));

// The two that take arrays need garbage-collected types.
const BUILTINS = {
  __proto__: null,
  cast,
  test: (value) => typeof value === 'string',
  fromCharCode: (code) => String.fromCharCode(code),
  fromCodePoint: (code) => String.fromCodePoint(code >>> 0),
  charCodeAt: (text, index) => within(text, index).charCodeAt(index),
  codePointAt: (text, index) => within(text, index).codePointAt(index),
  length: (text) => cast(text).length,
  concat: (first, second) => cast(first) + cast(second),
  substring: (text, start, end) => cast(text).slice(start >>> 0, end >>> 0),
  equals: (first, second) => orNull(first) === orNull(second),
  compare: (first, second) => (cast(first) < cast(second) ? -1 : first > second),
};

exports.supply = (imports) => {
  for (const entry of imports) if (entry.module === 'wasm:js-string') entry.supplied = BUILTINS[entry.name];
};
