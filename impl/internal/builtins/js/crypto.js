// node:crypto. Hashes, HMAC, secret keys and random values are real, and getHashes lists just the hashes that are.
const { Buffer } = require('buffer');
const { defineLazy } = require('internal/bootstrap/lazy');
const { KeyObject, bytesOf, createSecretKey, toBytes } = require('internal/crypto/keys');
const { coded, invalidArgType, unsupported } = require('internal/errors');
const { toData } = require('internal/fs/arguments');
const { validateString } = require('internal/validators');

const { algorithms, copy, equal, sum, write } = internalBinding('crypto');

// What OpenSSL has and Go's library has not.
const ELSEWHERE = /^(blake2|ripemd|rmd160|shake|sm3|md5-sha1)/;

function start(algorithm, key) {
  const name = algorithm.toLowerCase().replace(/^((?:rsa-|sha2?-).*)\//, '$1-')
    .replace(/^(rsa-|ssl3-)|withrsa(encryption)?$/g, '').replace(/^sha2?-/, 'sha');
  if (Object.hasOwn(algorithms, name)) return algorithms[name](key);
  if (ELSEWHERE.test(name)) throw unsupported(`The hash ${algorithm}`);
  throw key === undefined ? coded('/unknown-digest') : coded('ERR_CRYPTO_INVALID_DIGEST', algorithm);
}

const encode = (bytes, encoding) => (Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes);

// The digest of each Hash and Hmac, until it is finished.
const digests = new WeakMap();

function digestOf(object) {
  if (!digests.has(object)) throw coded('ERR_CRYPTO_HASH_FINALIZED');
  return digests.get(object);
}

// Both are streams, but few programs use them so. The stream is set up when one of its methods is first called.
function digestClass(made, methods) {
  const streaming = {};
  const forwarded = `on once addListener prependListener off removeListener emit write end read pipe unpipe setEncoding
    setDefaultEncoding destroy resume pause cork uncork`;
  for (const name of [...forwarded.split(/\s+/), Symbol.asyncIterator]) {
    streaming[name] = function(...args) {
      const { Transform } = require('stream');
      Object.setPrototypeOf(streaming, Transform.prototype);
      if (!Object.hasOwn(this, '_readableState')) Transform.call(this);
      return Transform.prototype[name].apply(this, args);
    };
  }
  Object.assign(Object.setPrototypeOf(made.prototype, streaming), methods, {
    update(data, encoding) {
      write(digestOf(this), toData(data, encoding, 'data'));
      return this;
    },
    _transform(chunk, encoding, done) {
      this.update(chunk, encoding);
      done();
    },
    _flush(done) { done(null, Buffer.from(sum(digestOf(this)))); },
  });
}

function finish(object, encoding) {
  const bytes = Buffer.from(sum(digestOf(object)));
  digests.delete(object);
  return encode(bytes, `${encoding}`);
}

function Hash(algorithm) {
  if (!new.target) return new Hash(algorithm);
  if (!(algorithm instanceof Hash)) validateString(algorithm, 'algorithm');
  digests.set(this, algorithm instanceof Hash ? copy(digestOf(algorithm)) : start(algorithm));
}
digestClass(Hash, { copy() { return new Hash(this); }, digest(encoding) { return finish(this, encoding); } });

function Hmac(hmac, key, options) {
  if (!new.target) return new Hmac(hmac, key, options);
  validateString(hmac, 'hmac');
  digests.set(this, start(hmac, toBytes(key, options?.encoding, true)));
}
digestClass(Hmac, {
  digest(encoding) { return digests.has(this) ? finish(this, encoding) : encode(Buffer.alloc(0), encoding); },
});

function hash(algorithm, input, output = 'hex') {
  validateString(algorithm, 'algorithm');
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw invalidArgType('input', ['Buffer', 'TypedArray', 'DataView', 'string'], input);
  }
  return new Hash(algorithm).update(input).digest(typeof output === 'object' ? output.outputEncoding ?? 'hex' : output);
}

function timingSafeEqual(buf1, buf2) {
  const [a, b] = [bytesOf(buf1, 'buf1'), bytesOf(buf2, 'buf2')];
  if (a.length !== b.length) throw coded('ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH');
  return equal(a, b);
}

module.exports = Object.assign(require('internal/unsupported').standIn('crypto'), require('internal/crypto/random'), {
  Hash, Hmac, KeyObject, createSecretKey, hash, timingSafeEqual,
  createHash: (algorithm) => new Hash(algorithm),
  createHmac: (hmac, key, options) => new Hmac(hmac, key, options),
  getHashes: () => Object.keys(algorithms),
  getFips: () => 0,
  getRandomValues: (array) => require('internal/crypto/web').crypto.getRandomValues(array),
});
defineLazy(module.exports, 'webcrypto', () => require('internal/crypto/web').crypto);
defineLazy(module.exports, 'subtle', () => require('internal/crypto/web').crypto.subtle);
