// node:fs/promises. As with callbacks, the work is done at once and reported on a later turn of the loop.
const { coded } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const { toOptions, toPath } = require('internal/fs/arguments');
const operations = require('internal/fs/operations');

const { later } = internalBinding('fs');
const release = internalBinding('release');

function promised(operation, args) {
  return new Promise((resolve, reject) => {
    const signal = args.at(-1)?.signal;
    if (signal?.aborted) throw require('internal/abort_error').abortError(signal);
    try {
      const result = operation(...args);
      later(() => resolve(result));
    } catch (error) {
      if (!error.syscall) throw error;
      later(() => reject(error));
    }
  });
}

// Takes a FileHandle in place of a path, and for writing also an iterable or a stream in place of the data.
async function wholeFile(name, file, ...args) {
  const [data, options] = args;
  const iterable = name !== 'readFile' && typeof data === 'object' && !ArrayBuffer.isView(data) &&
    (data?.[Symbol.iterator] || data?.[Symbol.asyncIterator]);
  if (iterable) {
    const { Buffer } = require('buffer');
    const chunks = [];
    for await (const chunk of data) chunks.push(Buffer.from(chunk, options?.encoding ?? options));
    args[0] = Buffer.concat(chunks);
  }
  return file instanceof FileHandle ? callOn(file, name, args) : promised(operations[name], [file, ...args]);
}

function callOn(handle, name, args) {
  if (handle.fd === -1) return Promise.reject(Object.assign(coded('EBADF/closed'), { syscall: name }));
  return promised(operations[name], [handle.fd, ...args]);
}

const readdir = (path, options) => require('internal/fs/folders')
  .list(toPath(path), toOptions(options), 'scandir', release.has('PromisedListingEntersLinks'));

class FileHandle {
  #fd;

  constructor(fd) {
    this.#fd = fd;
  }

  get fd() { return this.#fd; }

  appendFile(data, options) { return wholeFile('appendFile', this, data, options); }
  chmod(mode) { return callOn(this, 'fchmod', [mode]); }
  chown(uid, gid) { return callOn(this, 'fchown', [uid, gid]); }
  datasync() { return callOn(this, 'fdatasync', []); }
  readFile(options) { return wholeFile('readFile', this, options); }
  stat(options) { return callOn(this, 'fstat', [options]); }
  sync() { return callOn(this, 'fsync', []); }
  truncate(length) { return callOn(this, 'ftruncate', [length]); }
  utimes(atime, mtime) { return callOn(this, 'futimes', [atime, mtime]); }
  writeFile(data, options) { return wholeFile('writeFile', this, data, options); }

  async read(buffer, ...range) {
    if (!ArrayBuffer.isView(buffer)) {
      range = [buffer];
      buffer = buffer?.buffer ?? require('buffer').Buffer.alloc(16384);
    }
    return { __proto__: null, bytesRead: await callOn(this, 'read', [buffer, ...range]), buffer };
  }

  async readv(buffers, position) {
    return { __proto__: null, bytesRead: await callOn(this, 'readv', [buffers, position]), buffers };
  }

  async write(buffer, ...range) {
    return { __proto__: null, bytesWritten: await callOn(this, 'write', [buffer, ...range]), buffer };
  }

  async writev(buffers, position) {
    return { __proto__: null, bytesWritten: await callOn(this, 'writev', [buffers, position]), buffers };
  }

  createReadStream(options) { return require('fs').createReadStream(null, { ...options, fd: this }); }
  createWriteStream(options) { return require('fs').createWriteStream(null, { ...options, fd: this }); }
  readLines(options) { return require('readline').createInterface({ input: this.createReadStream(options) }); }

  async close() {
    if (this.#fd === -1) return;
    const closed = callOn(this, 'close', []);
    this.#fd = -1;
    await closed;
  }

  [Symbol.asyncDispose]() { return this.close(); }
}

for (const name of [
  'access', 'chmod', 'chown', 'copyFile', 'lchown', 'link', 'lstat', 'lutimes', 'mkdir', 'mkdtemp', 'opendir',
  'readlink', 'rename', 'rm', 'rmdir', 'stat', 'symlink', 'truncate', 'unlink', 'utimes',
]) {
  exports[name] = Object.defineProperty((...args) => promised(operations[name], args), 'name', { value: name });
}

Object.assign(exports, {
  appendFile: (path, data, options) => wholeFile('appendFile', path, data, options),
  readdir: (path, options) => promised(readdir, [path, options]),
  readFile: (path, options) => wholeFile('readFile', path, options),
  writeFile: (path, data, options) => wholeFile('writeFile', path, data, options),
  cp: (src, dest, options) => require('internal/fs/copy').copyAsync(src, dest, options),
  open: async (path, flags, mode) => new FileHandle(await promised(operations.open, [path, flags, mode])),
  realpath: (path, options) => promised(operations.realpathNative, [path, options]),
  lchmod: () => Promise.reject(coded('ERR_METHOD_NOT_IMPLEMENTED', 'lchmod()')),
  statfs: refusal('fs.statfs', { rejects: true }),
  watch: refusal('fs/promises.watch'),
  constants: require('internal/fs/constants'),
});

if (release.has('Glob')) exports.glob = refusal('fs/promises.glob');

if (release.has('DisposableTempFolders')) {
  exports.mkdtempDisposable = async function mkdtempDisposable(prefix, options) {
    const { path, remove: removeSync } = await promised(require('fs').mkdtempDisposableSync, [prefix, options]);
    const remove = () => promised(removeSync, []);
    return { __proto__: null, path, remove, [Symbol.asyncDispose]: remove };
  };
}

require('internal/modules/cjs/patched_fs').readFile = exports.readFile;
