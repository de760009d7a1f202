// The names of Buffer's encodings.

const { coded } = require('internal/errors');

const CANONICAL = {
  __proto__: null,
  'utf8': 'utf8', 'utf-8': 'utf8', 'ucs2': 'utf16le', 'ucs-2': 'utf16le', 'utf16le': 'utf16le', 'utf-16le': 'utf16le',
  'latin1': 'latin1', 'binary': 'latin1', 'ascii': 'ascii', 'base64': 'base64', 'base64url': 'base64url', 'hex': 'hex',
};

// normalizeEncoding gives the canonical name, which is utf8 if none is given, or undefined for an unknown one.
function normalizeEncoding(name) {
  if (name === undefined || name === null || name === '') return 'utf8';
  return CANONICAL[name] ?? CANONICAL[`${name}`.toLowerCase()];
}

function knownEncoding(name) {
  const encoding = normalizeEncoding(name);
  if (encoding === undefined) throw coded('ERR_UNKNOWN_ENCODING', name);
  return encoding;
}

module.exports = { knownEncoding, normalizeEncoding };
