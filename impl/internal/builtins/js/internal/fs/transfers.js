// The operations that may have to wait, for a pipe, a socket or a terminal. With `aside`, they do so beside the loop
// and give a promise. On any other file they give their result at once.
const { invalidArgType } = require('internal/errors');
const {
  isUtf8, bufferFrom, toPath, toDescriptor, toOptions, toFlags, toMode, toData, toRange, toPosition,
} = require('internal/fs/arguments');

const binding = internalBinding('fs');

const isPending = (result) => result instanceof primordials.Promise;
const after = (result, next) => (isPending(result) ? result.then(next) : next(result));

const open = (aside, path, flags, mode) =>
  binding.open(toPath(path), toFlags(flags ?? 'r'), toMode(mode ?? 0o666), aside);

// Calls use with a descriptor: `file` itself if it is one, and else one that is closed afterwards.
function withFile(aside, file, flags, mode, use) {
  if (Number.isInteger(file)) return use(file);
  return after(open(aside, file, flags, mode), (fd) => {
    let result;
    try {
      result = use(fd);
      return isPending(result) ? result.finally(() => binding.close(fd)) : result;
    } finally {
      if (!isPending(result)) binding.close(fd);
    }
  });
}

function writeWhole(aside, file, data, options, defaultFlag) {
  const { encoding, flag, mode, flush } = toOptions(options);
  data = toData(data, encoding, 'data');
  return withFile(aside, file, flag ?? defaultFlag, mode, (fd) =>
    after(binding.write(fd, data, -1, aside), () => (flush ? binding.fsync(fd, 'fsync') : undefined)));
}

// Gives the bytes of each buffer, and a copy of them all in one.
function gather(buffers) {
  if (!Array.isArray(buffers) || !buffers.every(ArrayBuffer.isView)) {
    throw invalidArgType('buffers', 'ArrayBufferView[]', buffers);
  }
  const parts = buffers.map((buffer) => toData(buffer));
  return { parts, whole: require('buffer').Buffer.concat(parts) };
}

const transfers = (aside) => ({
  appendFile(path, data, options) { return writeWhole(aside, path, data, options, 'a'); },
  open(path, flags, mode) { return open(aside, path, flags, mode); },
  read(fd, buffer, offset, length, position) {
    return binding.read(toDescriptor(fd), ...toRange(buffer, offset, length, position), aside);
  },
  readFile(path, options) {
    const { encoding, flag } = toOptions(options);
    if (isUtf8(encoding) && (flag ?? 'r') === 'r' && typeof path !== 'number') {
      return binding.readText(toPath(path), aside);
    }
    return after(withFile(aside, path, flag, undefined, (fd) => binding.readAll(fd, aside)), (bytes) =>
      (encoding && encoding !== 'buffer' ? bufferFrom(bytes).toString(encoding) : bufferFrom(bytes)));
  },
  readv(fd, buffers, position) {
    const { parts, whole } = gather(buffers);
    return after(binding.read(toDescriptor(fd), whole, toPosition(position), aside), (count) => {
      parts.reduce((start, part) => start + whole.copy(part, 0, start, count), 0);
      return count;
    });
  },
  // After a string come position and encoding; after a buffer, a range.
  write(fd, data, ...rest) {
    const bytes = toData(data, rest[1], 'buffer');
    const range = typeof data === 'string' ? [bytes, toPosition(rest[0])] : toRange(bytes, ...rest);
    return binding.write(toDescriptor(fd), ...range, aside);
  },
  writeFile(path, data, options) { return writeWhole(aside, path, data, options, 'w'); },
  writev(fd, buffers, position) {
    return binding.write(toDescriptor(fd), gather(buffers).whole, toPosition(position), aside);
  },
});

module.exports = { isPending, transfers, unblocking: transfers(true), withFile };
