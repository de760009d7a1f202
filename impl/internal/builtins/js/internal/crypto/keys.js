// Secret keys, and the bytes of the arguments of node:crypto.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { isAnyArrayBuffer } = require('internal/util/types');
const { validateObject, validateOneOf } = require('internal/validators');

const secrets = new WeakMap();
const BINARY = ['ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'];

// Gives a view of the same memory.
function bytesOf(value, name, expected = BINARY) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (isAnyArrayBuffer(value)) return new Uint8Array(value);
  throw invalidArgType(name, expected, value);
}

function toBytes(key, encoding, takesObject) {
  if (takesObject && secrets.has(key)) return secrets.get(key);
  if (typeof key === 'string') return Buffer.from(key, encoding);
  return bytesOf(key, 'key', takesObject ? [...BINARY, 'string', 'KeyObject', 'CryptoKey'] : BINARY);
}

class KeyObject {
  constructor(type, handle) {
    if (new.target === KeyObject) throw invalidArgType('handle', 'object', handle);
  }

  get type() { return 'secret'; }

  get [Symbol.toStringTag]() { return 'KeyObject'; }

  equals(otherKeyObject) {
    if (!secrets.has(otherKeyObject)) throw invalidArgType('otherKeyObject', 'KeyObject', otherKeyObject);
    return internalBinding('crypto').equal(secrets.get(this), secrets.get(otherKeyObject));
  }
}

class SecretKeyObject extends KeyObject {
  get symmetricKeySize() { return secrets.get(this).length; }

  export(options = {}) {
    validateObject(options, 'options');
    validateOneOf(options.format, 'options.format', [undefined, 'buffer', 'jwk']);
    const bytes = Buffer.from(secrets.get(this));
    return options.format === 'jwk' ? { kty: 'oct', k: bytes.toString('base64url') } : bytes;
  }
}

const CLONED = { module: 'internal/crypto/keys', copy: (key) => secrets.get(key) };

function createSecretKey(key, encoding) {
  const made = new SecretKeyObject();
  secrets.set(made, new Uint8Array(toBytes(key, encoding, false)));
  require('internal/thread/hosts').set(made, CLONED);
  return made;
}

module.exports = {
  KeyObject, bytesOf, createSecretKey, toBytes, isKeyObject: (value) => secrets.has(value), unpack: createSecretKey,
};
