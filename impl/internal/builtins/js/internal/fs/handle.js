// FileHandle, and the promises of file operations. The work is done at once and reported on a later turn of the loop.
const { coded } = require('internal/errors');
const { isPending, unblocking } = require('internal/fs/transfers');
const hosts = require('internal/thread/hosts');

const { later, own } = internalBinding('fs');
const operations = { ...require('internal/fs/operations'), ...unblocking };

function promised(operation, args) {
  return new Promise((resolve, reject) => {
    const signal = args.at(-1)?.signal;
    if (signal?.aborted) throw require('internal/abort_error').abortError(signal);
    try {
      const result = operation(...args);
      if (isPending(result)) resolve(result);
      else later(() => resolve(result));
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

class FileHandle {
  #fd;

  constructor(fd) {
    this.#fd = fd;
    hosts.set(this, FileHandle.#transfer);
  }

  static #transfer = {
    module: 'internal/fs/handle',
    objection: (handle) => handle.#fd === -1 && 'Cannot transfer FileHandle while in use',
    move(handle) {
      const fd = handle.#fd;
      handle.#fd = -1;
      own(fd, false);
      return fd;
    },
  };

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

// Takes over a file that another thread gave up.
function unpack(fd) {
  own(fd, true);
  return new FileHandle(fd);
}

module.exports = { FileHandle, operations, promised, unpack, wholeFile };
