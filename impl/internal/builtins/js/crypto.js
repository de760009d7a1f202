// node:crypto. Only the usual hashes are real, and getHashes lists just those.
const { Buffer } = require('buffer');
const { coded, unsupported } = require('internal/errors');
const { toData } = require('internal/fs/arguments');
const { validateString } = require('internal/validators');

const hashes = internalBinding('hashes');

class Hash {
  #state;

  constructor(algorithm) {
    validateString(algorithm, 'algorithm');
    const name = algorithm.toLowerCase().replace(/^sha-/, 'sha');
    if (!Object.hasOwn(hashes, name)) throw unsupported(`The hash ${algorithm}`);
    this.#state = hashes[name]();
  }

  update(data, encoding) {
    if (!this.#state) throw coded('ERR_CRYPTO_HASH_FINALIZED');
    this.#state.write(toData(data, encoding, 'data'));
    return this;
  }

  digest(encoding) {
    if (!this.#state) throw coded('ERR_CRYPTO_HASH_FINALIZED');
    const sum = Buffer.from(this.#state.sum());
    this.#state = null;
    return Buffer.isEncoding(encoding) ? sum.toString(encoding) : sum;
  }
}

module.exports = Object.assign(require('internal/unsupported').standIn('crypto'), {
  Hash,
  createHash: (algorithm) => new Hash(algorithm),
  getHashes: () => Object.keys(hashes),
});
