// node:fs. A function with a callback does its work at once and reports on a later turn of the loop, so results
// arrive in the order of the calls. Only what may have to wait is done beside the loop: see internal/fs/transfers.
const { ArrayPrototypeForEach, ObjectKeys, ReflectApply } = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');
const { invalidArgType } = require('internal/errors');
const { toPath, toSeconds } = require('internal/fs/arguments');
const { realpathNative, ...operations } = require('internal/fs/operations');
const { isPending, unblocking } = require('internal/fs/transfers');
const { refusal } = require('internal/unsupported');
const { kResultNames } = require('internal/util/functions');

const binding = internalBinding('fs');
const release = internalBinding('release');
const fs = exports;

function takeCallback(args, name = 'cb') {
  const index = args.findLastIndex((arg) => arg !== undefined);
  if (typeof args[index] !== 'function') throw invalidArgType(name, 'Function', index > 0 ? args[index] : undefined);
  return args.splice(index)[0];
}

// A bad argument throws at once. Only a system call's failure goes to the callback.
function withCallback(operation, resultsOf = (result) => (result === undefined ? [] : [result])) {
  return (...args) => {
    const callback = takeCallback(args);
    const signal = args.at(-1)?.signal;
    const fail = (error) => binding.later(() => callback(error));
    const succeed = (result) => binding.later(() => callback(null, ...resultsOf(result, args)));
    try {
      if (signal?.aborted) return fail(require('internal/abort_error').abortError(signal));
      const result = operation(...args);
      if (isPending(result)) result.then(succeed, fail);
      else succeed(result);
    } catch (error) {
      if (!error.syscall) throw error;
      fail(error);
    }
    return undefined;
  };
}

// The callback of read and write gets a count and the buffer, which util.promisify turns into one object.
const withBuffer = (operation) => withCallback(operation, (count, args) => [count, args[1]]);
const nameResults = (fn, value) => Object.defineProperty(fn, kResultNames, { __proto__: null, value });

const close = withCallback(operations.close);
const read = withBuffer(unblocking.read);

const callbackForms = {
  __proto__: null,
  close: (fd, callback = (error) => { if (error) throw error; }) => close(fd, callback),
  cp(...args) {
    const callback = takeCallback(args);
    require('internal/fs/copy').copyAsync(...args)
      .then(() => process.nextTick(callback, null), (error) => process.nextTick(callback, error));
  },
  read(fd, ...rest) {
    if (ArrayBuffer.isView(rest[0]) || rest.length > 2) return read(fd, ...rest);
    const options = rest.length === 2 ? rest[0] : null;
    return read(fd, options?.buffer ?? require('buffer').Buffer.alloc(16384), options, rest.at(-1));
  },
  readv: withBuffer(unblocking.readv),
  write: withBuffer(unblocking.write),
  writev: withBuffer(unblocking.writev),
};

const named = (name, fn) => Object.defineProperty(fn, 'name', { __proto__: null, value: name });

// The CommonJS loader reads through readFileSync, which must therefore outlast patched prototypes.
ArrayPrototypeForEach(ObjectKeys(operations), (name) => {
  const operation = operations[name];
  fs[name] = named(name, callbackForms[name] ?? withCallback(unblocking[name] ?? operation));
  fs[`${name}Sync`] = named(`${name}Sync`, (...args) => ReflectApply(operation, undefined, args));
});
nameResults(fs.read, ['bytesRead', 'buffer']);
nameResults(fs.readv, ['bytesRead', 'buffers']);
nameResults(fs.write, ['bytesWritten', 'buffer']);
nameResults(fs.writev, ['bytesWritten', 'buffers']);
fs.realpath.native = withCallback(realpathNative);
fs.realpathSync.native = realpathNative;

fs.existsSync = function existsSync(path) {
  try {
    return binding.exists(toPath(path));
  } catch {
    return false;
  }
};

fs.exists = function exists(path, callback) {
  takeCallback([path, callback]);
  const found = fs.existsSync(path);
  binding.later(() => callback(found));
};
Object.defineProperty(fs.exists, Symbol.for('nodejs.util.promisify.custom'), {
  __proto__: null,
  value: (path) => new Promise((resolve) => fs.exists(path, resolve)),
});

fs.createReadStream = (path, options) => new fs.ReadStream(path, options);
fs.createWriteStream = (path, options) => new fs.WriteStream(path, options);
fs._toUnixTimestamp = toSeconds;
fs.lchmod = fs.lchmodSync = undefined; // as in Node on Linux
fs.constants = require('internal/fs/constants');

if (release.has('DisposableTempFolders')) {
  fs.mkdtempDisposableSync = (prefix, options) => {
    const path = operations.mkdtemp(prefix, options);
    const remove = operations.rm.bind(null, operations.realpath(path), { recursive: true, force: true });
    return { path, remove, [Symbol.dispose]: remove };
  };
}

if (release.has('AccessModesOnFS')) {
  ArrayPrototypeForEach(['F_OK', 'R_OK', 'W_OK', 'X_OK'], (name) => { fs[name] = fs.constants[name]; });
}

const addMissing = (...names) => ArrayPrototypeForEach(names, (name) => { fs[name] = refusal(`fs.${name}`); });
addMissing('openAsBlob', 'statfs', 'statfsSync', 'unwatchFile', 'watch', 'watchFile');
if (release.has('Glob')) addMissing('glob', 'globSync');
if (release.has('Utf8Stream')) addMissing('Utf8Stream');
if (release.has('OpenAsBlobSync')) addMissing('openAsBlobSync');

ArrayPrototypeForEach(['ReadStream', 'WriteStream'], (name) => {
  defineLazy(fs, name, () => require('internal/fs/streams')[name]);
  defineLazy(fs, `File${name}`, () => require('internal/fs/streams')[name]);
});
defineLazy(fs, 'Stats', () => require('internal/fs/stats').Stats);
defineLazy(fs, 'Dirent', () => require('internal/fs/stats').Dirent);
defineLazy(fs, 'Dir', () => require('internal/fs/dir').Dir);
defineLazy(fs, 'promises', () => require('fs/promises'));

require('internal/modules/cjs/patched_fs');
