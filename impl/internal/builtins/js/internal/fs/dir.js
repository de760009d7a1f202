// fs.Dir, which reads an open folder a few entries at a time.
const { coded } = require('internal/errors');
const { encodeName, toInteger } = require('internal/fs/arguments');
const { S_IFDIR } = require('internal/fs/constants');
const { list } = require('internal/fs/folders');
const { direntOf } = require('internal/fs/stats');

const binding = internalBinding('fs');

function* entriesOf(fd, path, { encoding, recursive, bufferSize }) {
  const folders = [];
  for (let names, types; ([names, types] = binding.readEntries(fd, bufferSize))[0].length > 0;) {
    for (const [index, name] of names.entries()) {
      if (recursive && types[index] === S_IFDIR) folders.push(require('path').join(path, name));
      yield direntOf(encodeName(name, encoding), types[index], encodeName(path));
    }
  }
  for (const folder of folders) yield* list(folder, { encoding, recursive, withFileTypes: true }, 'opendir', false);
}

// Runs operation on a later turn, and reports to the callback if there is one, or else through a promise.
function deferred(operation, callback) {
  const result = new Promise(binding.later).then(operation);
  if (!callback) return result;
  result.then((value) => process.nextTick(callback, null, value), (error) => process.nextTick(callback, error));
  return undefined;
}

class Dir {
  #fd;
  #path;
  #entries;

  constructor(fd, path, options) {
    this.#fd = fd;
    this.#path = path;
    this.#entries = entriesOf(fd, path, options);
  }

  get path() { return this.#path; }

  readSync() {
    if (!this.#entries) throw coded('ERR_DIR_CLOSED');
    return this.#entries.next().value ?? null;
  }

  closeSync() {
    if (!this.#entries) throw coded('ERR_DIR_CLOSED');
    this.#entries = null;
    binding.close(this.#fd);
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

  [Symbol.dispose]() { if (this.#entries) this.closeSync(); }

  async [Symbol.asyncDispose]() { if (this.#entries) await this.close(); }
}
if (!internalBinding('release').has('DisposableDir')) {
  delete Dir.prototype[Symbol.dispose];
  delete Dir.prototype[Symbol.asyncDispose];
}

function opendir(path, { encoding, recursive, bufferSize = 32 }) {
  toInteger(bufferSize, 'options.bufferSize', 1, 2 ** 32 - 1);
  return new Dir(binding.opendir(path), path, { encoding, recursive, bufferSize });
}

module.exports = { Dir, opendir };
