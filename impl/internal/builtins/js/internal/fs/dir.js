// fs.Dir, over a listing that is taken when it is opened.
const { coded } = require('internal/errors');
const { list } = require('internal/fs/folders');

const { later } = internalBinding('fs');

// Runs operation on a later turn, and reports to the callback if there is one, or else through a promise.
function deferred(operation, callback) {
  const result = new Promise(later).then(operation);
  if (!callback) return result;
  result.then((value) => process.nextTick(callback, null, value), (error) => process.nextTick(callback, error));
  return undefined;
}

class Dir {
  #path;
  #entries;

  constructor(path, entries) {
    this.#path = path;
    this.#entries = entries.values();
  }

  get path() { return this.#path; }

  readSync() {
    if (!this.#entries) throw coded('ERR_DIR_CLOSED');
    return this.#entries.next().value ?? null;
  }

  closeSync() {
    if (!this.#entries) throw coded('ERR_DIR_CLOSED');
    this.#entries = null;
  }

  read(callback) { return deferred(() => this.readSync(), callback); }

  close(callback) { return deferred(() => this.closeSync(), callback); }

  async* entries() {
    try {
      for (let entry = await this.read(); entry; entry = this.readSync()) yield entry;
    } finally {
      await this.close();
    }
  }

  [Symbol.asyncIterator]() { return this.entries(); }
}

const opendir = (path, options) => new Dir(path, list(path, { ...options, withFileTypes: true }, 'opendir', false));

module.exports = { Dir, opendir };
