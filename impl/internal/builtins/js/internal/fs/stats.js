// Stats and Dirent, which tell a file's type in the same way.
const { S_IFMT, S_IFDIR, S_IFREG, S_IFBLK, S_IFCHR, S_IFLNK, S_IFIFO, S_IFSOCK } = require('internal/fs/constants');

const release = internalBinding('release');
const lazyDates = release.has('LazyStatsDates');
const direntHasPath = release.has('DirentPath');

const FIELDS = ['dev', 'mode', 'nlink', 'uid', 'gid', 'rdev', 'blksize', 'ino', 'size', 'blocks'];
const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];
const TYPES = {
  isDirectory: S_IFDIR,
  isFile: S_IFREG,
  isBlockDevice: S_IFBLK,
  isCharacterDevice: S_IFCHR,
  isSymbolicLink: S_IFLNK,
  isFIFO: S_IFIFO,
  isSocket: S_IFSOCK,
};

// A Dirent shows its type as libuv numbers it.
const TYPES_BY_NUMBER = [0, S_IFREG, S_IFDIR, S_IFLNK, S_IFIFO, S_IFSOCK, S_IFCHR, S_IFBLK];
const kType = Symbol('type');

class Stats {}
class BigIntStats {}

class Dirent {
  constructor(name, type, parentPath) {
    this.name = name;
    this.parentPath = parentPath;
    if (direntHasPath) this.path = parentPath;
    this[kType] = type;
  }
}

const direntOf = (name, mode, parentPath) => new Dirent(name, TYPES_BY_NUMBER.indexOf(mode), parentPath);

function addTypeTests(Class, typeOf) {
  for (const name of Object.keys(TYPES)) {
    const value = function() {
      return typeOf(this) === TYPES[name];
    };
    Object.defineProperty(Class.prototype, name, { value, writable: true, configurable: true });
  }
}

const dateOf = (stats, time) => new Date(Math.round(Number(stats[`${time}Ms`])));

function keep(stats, name, value) {
  Object.defineProperty(stats, name, { value, writable: true, enumerable: true, configurable: true });
  return value;
}

addTypeTests(Dirent, (entry) => TYPES_BY_NUMBER[entry[kType]]);

for (const Class of [Stats, BigIntStats]) {
  addTypeTests(Class, (stats) => Number(stats.mode) & S_IFMT);
  for (const time of TIMES) {
    Object.defineProperty(Class.prototype, time, {
      get() { return keep(this, time, dateOf(this, time)); },
      set(value) { keep(this, time, value); },
      configurable: true,
    });
  }
}

// `values` holds FIELDS, and then seconds and nanoseconds for each of TIMES.
function toStats(values, bigint) {
  const stats = bigint ? new BigIntStats() : new Stats();
  const number = bigint ? BigInt : Number;
  const elapsed = (index, perSecond) => {
    const at = FIELDS.length + 2 * index;
    return number(values[at]) * number(perSecond) + number(values[at + 1]) / number(1e9 / perSecond);
  };
  FIELDS.forEach((name, index) => { stats[name] = number(values[index]); });
  TIMES.forEach((time, index) => { stats[`${time}Ms`] = elapsed(index, 1e3); });
  if (bigint) TIMES.forEach((time, index) => { stats[`${time}Ns`] = elapsed(index, 1e9); });
  if (!lazyDates) TIMES.forEach((time) => keep(stats, time, dateOf(stats, time)));
  return stats;
}

module.exports = { Stats, Dirent, direntOf, toStats };
