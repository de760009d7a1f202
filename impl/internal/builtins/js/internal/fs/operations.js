// Every operation of node:fs, once, in synchronous form. fs.js and fs/promises.js derive the three public forms.
const { encodeName, toPath, toInteger, toDescriptor, toOptions, toMode, toSeconds } = require('internal/fs/arguments');
const { transfers, withFile } = require('internal/fs/transfers');

const binding = internalBinding('fs');
const release = internalBinding('release');
const folders = () => require('internal/fs/folders');
const toStats = (values, options) => require('internal/fs/stats').toStats(values, options?.bigint);
const toId = (id, name) => toInteger(id, name, -1, 2 ** 32 - 1);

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

module.exports = {
  ...transfers(false),
  access(path, mode) { binding.access(toPath(path), toInteger(mode ?? 0, 'mode', 0, 7)); },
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
  opendir(path, options) { return require('internal/fs/dir').opendir(toPath(path), toOptions(options)); },
  readdir(path, options) {
    return folders().list(toPath(path), toOptions(options), 'scandir', release.has('TypedListingEntersLinks'));
  },
  readlink(path, options) { return encodeName(binding.readlink(toPath(path)), toOptions(options).encoding); },
  realpath(path, options) { return encodeName(binding.realpath(toPath(path), false), toOptions(options).encoding); },
  realpathNative(path, options) {
    return encodeName(binding.realpath(toPath(path), true), toOptions(options).encoding);
  },
  rename(from, to) { binding.rename(toPath(from, 'oldPath'), toPath(to, 'newPath')); },
  rm(path, options) { folders().rm(toPath(path), options); },
  rmdir(path, options) { folders().rmdir(toPath(path), options); },
  stat(path, options) { return statWith('stat', path, options); },
  symlink(target, path) { binding.symlink(toPath(target, 'target'), toPath(path)); },
  truncate(path, length) { withFile(false, path, 'r+', undefined, (fd) => module.exports.ftruncate(fd, length)); },
  unlink(path) { binding.unlink(toPath(path)); },
  utimes(path, atime, mtime) { binding.utimes(toPath(path), toSeconds(atime), toSeconds(mtime), 'utime'); },
};
