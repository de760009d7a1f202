// The global crypto: random values, and of SubtleCrypto only digest.
const { bytesOf } = require('internal/crypto/keys');
const { randomFillSync, randomUUID } = require('internal/crypto/random');
const { DOMException } = require('internal/dom_exception');
const { coded } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const { exposeInterface } = require('internal/webidl');

const { algorithms, post, sum, write } = internalBinding('crypto');

const MOST_RANDOM_BYTES = 65536;

class SubtleCrypto {
  constructor() { throw coded('ERR_ILLEGAL_CONSTRUCTOR'); }

  async digest(algorithm, data) {
    const bytes = bytesOf(data, 'data');
    const size = /^SHA-(1|256|384|512)$/i.exec(algorithm?.name ?? algorithm)?.[1];
    if (size === undefined) throw new DOMException('Unrecognized algorithm name', 'NotSupportedError');
    const digest = algorithms[`sha${size}`](undefined);
    write(digest, bytes);
    await new Promise(post);
    return sum(digest);
  }
}
for (const name of 'encrypt decrypt sign verify generateKey deriveKey deriveBits importKey exportKey wrapKey unwrapKey'
  .split(' ')) {
  SubtleCrypto.prototype[name] = refusal(`crypto.subtle.${name}`, { rejects: true });
}
exposeInterface(SubtleCrypto);
const subtle = Object.create(SubtleCrypto.prototype);

class Crypto {
  constructor() { throw coded('ERR_ILLEGAL_CONSTRUCTOR'); }

  get subtle() { return subtle; }

  getRandomValues(array) {
    if (!/Int|Uint/.test(primordials.TypedArrayPrototypeGetSymbolToStringTag(array))) {
      throw new DOMException('The data argument must be an integer-type TypedArray', 'TypeMismatchError');
    }
    if (array.byteLength > MOST_RANDOM_BYTES) {
      throw new DOMException('The requested length exceeds 65,536 bytes', 'QuotaExceededError');
    }
    return randomFillSync(array);
  }

  randomUUID() { return randomUUID(); }
}
exposeInterface(Crypto);

module.exports = { Crypto, SubtleCrypto, crypto: Object.create(Crypto.prototype) };
