// node:fs/promises.
const { coded } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const { toOptions, toPath } = require('internal/fs/arguments');
const { FileHandle, operations, promised, wholeFile } = require('internal/fs/handle');

const release = internalBinding('release');

const readdir = (path, options) => require('internal/fs/folders')
  .list(toPath(path), toOptions(options), 'scandir', release.has('PromisedListingEntersLinks'));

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
