// node:querystring. `escape` and `unescape` are looked up on each call, because programs may replace them.

const { coded } = require('internal/errors');
const native = internalBinding('encodings');

function escape(value) {
  const text = `${value}`;
  try {
    return encodeURIComponent(text);
  } catch {
    throw coded('ERR_INVALID_URI');
  }
}

const unescapedBytes = (text, plusIsSpace) => native.unescape(plusIsSpace ? text.replaceAll('+', ' ') : text);
const unescape = (text, plusIsSpace) => native.decode(new Uint8Array(unescapedBytes(`${text}`, plusIsSpace)), 'utf8');
const unescapeBuffer = (text, plusIsSpace) => require('buffer').Buffer.from(unescapedBytes(text, plusIsSpace));

function spell(value) {
  return ['string', 'bigint', 'boolean'].includes(typeof value) || Number.isFinite(value) ? `${value}` : '';
}

function stringify(object, sep, eq, options) {
  if (object === null || typeof object !== 'object') return '';
  const encode = options?.encodeURIComponent ?? module.exports.escape;
  return Object.keys(object)
    .flatMap((key) => [object[key]].flat().map((value) => encode(key) + (eq || '=') + encode(spell(value))))
    .join(sep || '&');
}

function parse(query, sep, eq, options) {
  const result = { __proto__: null };
  if (typeof query !== 'string') return result;
  const { maxKeys = 1000, decodeURIComponent: custom } = options ?? {};
  function decode(text) {
    const spaced = text.replaceAll('+', '%20');
    try {
      return (custom ?? module.exports.unescape)(spaced);
    } catch {
      return unescape(spaced);
    }
  }
  for (const pair of query.split(sep || '&', maxKeys > 0 && maxKeys < Infinity ? maxKeys : undefined)) {
    if (pair === '') continue;
    const [name, ...rest] = pair.split(eq || '=');
    const key = decode(name);
    const value = decode(rest.join(eq || '='));
    if (Array.isArray(result[key])) result[key].push(value);
    else result[key] = key in result ? [result[key], value] : value;
  }
  return result;
}

module.exports = { unescapeBuffer, unescape, escape, stringify, encode: stringify, parse, decode: parse };
