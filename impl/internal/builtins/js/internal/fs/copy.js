// fs.cp. One generator walks the tree and yields each answer of the filter, which only the asynchronous form awaits.
const { dirname, isAbsolute, join, resolve } = require('path');
const { coded, describeType } = require('internal/errors');
const { toPath } = require('internal/fs/arguments');
const { refusal } = require('internal/fs/folders');
const fs = require('internal/fs/operations');

function checkPair(src, dest, from, to, options) {
  const refuse = (key, code, detail, path = dest) => refusal(key, 'cp', code, detail, path);
  if (to && from.ino === to.ino && from.dev === to.dev) {
    throw refuse('ERR_FS_CP_EINVAL', 'EINVAL', ['/cp-same']);
  }
  if (to && from.isDirectory() && !to.isDirectory()) {
    throw refuse('ERR_FS_CP_DIR_TO_NON_DIR', 'EISDIR', ['/cp-onto-file', dest, src]);
  }
  if (to?.isDirectory() && !from.isDirectory()) {
    throw refuse('ERR_FS_CP_NON_DIR_TO_DIR', 'ENOTDIR', ['/cp-onto-directory', dest, src]);
  }
  if (from.isDirectory() && resolve(dest).startsWith(join(resolve(src), '/'))) {
    throw refuse('ERR_FS_CP_EINVAL', 'EINVAL', ['/cp-into-itself', src, dest]);
  }
  if (from.isDirectory() && !options.recursive) {
    if (options.native) throw coded('ERR_FS_EISDIR/cpSync', src);
    throw refuse('ERR_FS_EISDIR', 'EISDIR', ['/cp-directory', src], src);
  }
  if (from.isFIFO() || from.isSocket()) {
    const [key, what] = from.isFIFO() ? ['ERR_FS_CP_FIFO_PIPE', 'FIFO pipe'] : ['ERR_FS_CP_SOCKET', 'socket file'];
    throw options.native ? coded(`${key}/cpSync`, dest) : refuse(key, 'EINVAL', ['/cp-special', what, dest]);
  }
  if (to && from.isFile() && !options.force && options.errorOnExist) {
    throw refuse('ERR_FS_CP_EEXIST', 'EEXIST', ['/cp-exists', dest]);
  }
}

function* copy(src, dest, options) {
  if (options.filter && !(yield options.filter(src, dest))) return;
  const stat = options.dereference ? fs.stat : fs.lstat;
  const from = stat(src);
  const to = stat(dest, { throwIfNoEntry: false });
  checkPair(src, dest, from, to, options);
  fs.mkdir(dirname(dest), { recursive: true });
  if (from.isDirectory()) {
    if (!to) fs.mkdir(dest);
    for (const name of fs.readdir(src)) yield* copy(join(src, name), join(dest, name), options);
    if (!to) fs.chmod(dest, from.mode);
  } else if (from.isSymbolicLink()) {
    const target = fs.readlink(src);
    if (to?.isSymbolicLink()) fs.unlink(dest);
    fs.symlink(options.verbatimSymlinks || isAbsolute(target) ? target : resolve(dirname(src), target), dest);
  } else if (!to || options.force) {
    if (to) fs.unlink(dest);
    fs.copyFile(src, dest, options.mode);
    if (options.preserveTimestamps) fs.utimes(dest, from.atime, from.mtime);
  }
}

const begin = (src, dest, options) => copy(toPath(src, 'src'), toPath(dest, 'dest'), { force: true, ...options });

function copySync(src, dest, options) {
  const walk = begin(src, dest, { ...options, native: internalBinding('release').has('NativeCpSync') });
  let step = walk.next();
  for (; !step.done; step = walk.next(step.value)) {
    if (!(step.value instanceof Promise)) continue;
    throw coded('ERR_INVALID_RETURN_VALUE', 'boolean', 'filter', describeType(step.value));
  }
}

async function copyAsync(src, dest, options) {
  await new Promise(internalBinding('fs').later);
  const walk = begin(src, dest, options);
  let step = walk.next();
  while (!step.done) step = walk.next(await step.value);
}

module.exports = { copySync, copyAsync };
