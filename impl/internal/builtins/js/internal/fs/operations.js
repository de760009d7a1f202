// Every operation of node:fs, once, in synchronous form. fs.js and fs/promises.js derive the three public forms.
const { invalidArgType } = require('internal/errors');
const {
  isUtf8, bufferFrom, encodeName,
  toPath, toInteger, toDescriptor, toOptions, toFlags, toMode, toSeconds, toData, toRange, toPosition,
} = require('internal/fs/arguments');

const binding = internalBinding('fs');
const release = internalBinding('release');
const folders = () => require('internal/fs/folders');
const toStats = (values, options) => require('internal/fs/stats').toStats(values, options?.bigint);
const toId = (id, name) => toInteger(id, name, -1, 2 ** 32 - 1);

function open(path, flags, mode) {
  return binding.open(toPath(path), toFlags(flags ?? 'r'), toMode(mode ?? 0o666));
}

// Calls use with a descriptor: `file` itself if it is one, and else one that is closed afterwards.
function withFile(file, flags, mode, use) {
  if (Number.isInteger(file)) return use(file);
  const fd = open(file, flags, mode);
  try {
    return use(fd);
  } finally {
    binding.close(fd);
  }
}

function writeWhole(file, data, options, defaultFlag) {
  const { encoding, flag, mode, flush } = toOptions(options);
  data = toData(data, encoding, 'data');
  withFile(file, flag ?? defaultFlag, mode, (fd) => {
    binding.write(fd, data, -1);
    if (flush) binding.fsync(fd, 'fsync');
  });
}

function statWith(call, path, options) {
  path = toPath(path);
  const values = binding.stat(path, call, options?.throwIfNoEntry === false);
  if (values) return toStats(values, options);
  if (!release.has('OptionalStatIgnoresNotDir')) {
    try {
      binding.stat(path, call, false);
    } catch (error) {
      if (error.code === 'ENOTDIR') throw error;
    }
  }
  return undefined;
}

// Reads or writes each buffer in turn, and stops at one that is not filled.
function transferAll(transfer, fd, buffers, position) {
  if (!Array.isArray(buffers) || !buffers.every(ArrayBuffer.isView)) {
    throw invalidArgType('buffers', 'ArrayBufferView[]', buffers);
  }
  const start = toPosition(position);
  let total = 0;
  for (const buffer of buffers) {
    const count = transfer(toDescriptor(fd), toData(buffer), start < 0 ? start : start + total);
    total += count;
    if (count < buffer.byteLength) break;
  }
  return total;
}

module.exports = {
  access(path, mode) { binding.access(toPath(path), toInteger(mode ?? 0, 'mode', 0, 7)); },
  appendFile(path, data, options) { writeWhole(path, data, options, 'a'); },
  chmod(path, mode) { binding.chmod(toPath(path), toMode(mode)); },
  chown(path, uid, gid) { binding.chown(toPath(path), toId(uid, 'uid'), toId(gid, 'gid'), 'chown'); },
  close(fd) { binding.close(toDescriptor(fd)); },
  copyFile(src, dest, mode) { binding.copyFile(toPath(src, 'src'), toPath(dest, 'dest'), (mode & 1) === 1); },
  cp(src, dest, options) { require('internal/fs/copy').copySync(src, dest, options); },
  fchmod(fd, mode) { binding.fchmod(toDescriptor(fd), toMode(mode)); },
  fchown(fd, uid, gid) { binding.fchown(toDescriptor(fd), toId(uid, 'uid'), toId(gid, 'gid')); },
  fdatasync(fd) { binding.fsync(toDescriptor(fd), 'fdatasync'); },
  fstat(fd, options) { return toStats(binding.fstat(toDescriptor(fd)), options); },
  fsync(fd) { binding.fsync(toDescriptor(fd), 'fsync'); },
  ftruncate(fd, length = 0) { binding.ftruncate(toDescriptor(fd), Math.max(toInteger(length, 'len', -Infinity), 0)); },
  futimes(fd, atime, mtime) {
    binding.futimes(toDescriptor(fd), toSeconds(atime, 'atime'), toSeconds(mtime, 'mtime'));
  },
  lchown(path, uid, gid) { binding.chown(toPath(path), toId(uid, 'uid'), toId(gid, 'gid'), 'lchown'); },
  link(existing, path) { binding.link(toPath(existing, 'existingPath'), toPath(path, 'newPath')); },
  lstat(path, options) { return statWith('lstat', path, options); },
  lutimes(path, atime, mtime) { binding.utimes(toPath(path), toSeconds(atime), toSeconds(mtime), 'lutime'); },
  mkdir(path, options) { return folders().mkdir(toPath(path), options); },
  mkdtemp(prefix, options) {
    return encodeName(folders().mkdtemp(toPath(prefix, 'prefix')), toOptions(options).encoding);
  },
  open,
  opendir(path, options) { return require('internal/fs/dir').opendir(toPath(path), toOptions(options)); },
  read(fd, buffer, offset, length, position) {
    return binding.read(toDescriptor(fd), ...toRange(buffer, offset, length, position));
  },
  readdir(path, options) {
    return folders().list(toPath(path), toOptions(options), 'scandir', release.has('TypedListingEntersLinks'));
  },
  readFile(path, options) {
    const { encoding, flag } = toOptions(options);
    if (isUtf8(encoding) && (flag ?? 'r') === 'r' && typeof path !== 'number') return binding.readText(toPath(path));
    const data = bufferFrom(withFile(path, flag, undefined, binding.readAll));
    return encoding && encoding !== 'buffer' ? data.toString(encoding) : data;
  },
  readlink(path, options) { return encodeName(binding.readlink(toPath(path)), toOptions(options).encoding); },
  readv(fd, buffers, position) { return transferAll(binding.read, fd, buffers, position); },
  realpath(path, options) { return encodeName(binding.realpath(toPath(path), false), toOptions(options).encoding); },
  realpathNative(path, options) {
    return encodeName(binding.realpath(toPath(path), true), toOptions(options).encoding);
  },
  rename(from, to) { binding.rename(toPath(from, 'oldPath'), toPath(to, 'newPath')); },
  rm(path, options) { folders().rm(toPath(path), options); },
  rmdir(path, options) { folders().rmdir(toPath(path), options); },
  stat(path, options) { return statWith('stat', path, options); },
  symlink(target, path) { binding.symlink(toPath(target, 'target'), toPath(path)); },
  truncate(path, length) { withFile(path, 'r+', undefined, (fd) => module.exports.ftruncate(fd, length)); },
  unlink(path) { binding.unlink(toPath(path)); },
  utimes(path, atime, mtime) { binding.utimes(toPath(path), toSeconds(atime), toSeconds(mtime), 'utime'); },
  // After a string come position and encoding; after a buffer, a range.
  write(fd, data, ...rest) {
    const bytes = toData(data, rest[1], 'buffer');
    if (typeof data === 'string') return binding.write(toDescriptor(fd), bytes, toPosition(rest[0]));
    return binding.write(toDescriptor(fd), ...toRange(bytes, ...rest));
  },
  writeFile(path, data, options) { writeWhole(path, data, options, 'w'); },
  writev(fd, buffers, position) { return transferAll(binding.write, fd, buffers, position); },
};
