// TextEncoder and TextDecoder.

const { coded, invalidArgType } = require('internal/errors');
const { validateString } = require('internal/validators');
const { exposeInterface, kInspect, showFields } = require('internal/webidl');
const native = internalBinding('encodings');
const { kindOf } = internalBinding('types');

const NOTHING = new Uint8Array(0);

class TextEncoder {
  get encoding() { return 'utf-8'; }

  encode(input = '') { return new Uint8Array(native.encode(`${input}`, 'utf8')); }

  encodeInto(source, destination) {
    validateString(source, 'src');
    if (!(destination instanceof Uint8Array)) throw invalidArgType('dest', 'Uint8Array', destination);
    const bytes = this.encode(source);
    const { text, used } = native.decodeCharset('utf-8', bytes.subarray(0, destination.length), false);
    destination.set(bytes.subarray(0, used));
    return { read: text.length, written: used };
  }

  [kInspect]() { return { encoding: this.encoding }; }
}
exposeInterface(TextEncoder);

function bytesOf(input) {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (kindOf(input) === 'ArrayBuffer') return new Uint8Array(input);
  throw invalidArgType('input', ['ArrayBuffer', 'ArrayBufferView'], input);
}

class TextDecoder {
  #encoding;
  #fatal;
  #ignoreBOM;
  // The start of a character that the last chunk cut off.
  #held = NOTHING;
  #atStart = true;

  constructor(label = 'utf-8', options = undefined) {
    this.#encoding = native.charsetName(`${label}`);
    if (this.#encoding === '') throw coded('ERR_ENCODING_NOT_SUPPORTED', label);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  get encoding() { return this.#encoding; }

  get fatal() { return this.#fatal; }

  get ignoreBOM() { return this.#ignoreBOM; }

  decode(input = NOTHING, options = undefined) {
    const last = !options?.stream;
    let bytes = bytesOf(input);
    if (this.#encoding === 'windows-1252' && last && !internalBinding('release').has('Latin1IsWindows1252')) {
      return native.decode(bytes, 'latin1');
    }
    if (this.#held.length > 0) bytes = bytesOf(require('buffer').Buffer.concat([this.#held, bytes]));
    const { text, used, lossy } = native.decodeCharset(this.#encoding, bytes, last);
    const dropsMark = this.#atStart && !this.#ignoreBOM && text[0] === '\ufeff';
    this.#held = bytes.slice(used);
    this.#atStart = last || (this.#atStart && text === '');
    if (lossy && this.#fatal) throw coded('ERR_ENCODING_INVALID_ENCODED_DATA', this.#encoding);
    return dropsMark ? text.slice(1) : text;
  }

  [kInspect](depth, options) { return showFields(this, ['encoding', 'fatal', 'ignoreBOM'], depth, options); }
}
exposeInterface(TextDecoder);

module.exports = { TextDecoder, TextEncoder };
