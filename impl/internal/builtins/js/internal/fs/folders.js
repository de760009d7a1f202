// Making, listing and removing folders, with what is in them.
const { coded, invalidArgType, invalidArgValue } = require('internal/errors');
const { encodeName, toMode } = require('internal/fs/arguments');
const { S_IFMT, S_IFDIR, S_IFLNK } = require('internal/fs/constants');

const binding = internalBinding('fs');
const NAME_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

// The type bits of a file's mode, or 0 if it is missing.
const typeOf = (path, call) => (binding.stat(path, call, true)?.[1] ?? 0) & S_IFMT;

// An error that Node raises itself but dresses as a system call's.
function refusal(key, syscall, code, detail, path) {
  const { message } = coded(...detail);
  const errno = internalBinding('constants').errnos()[code];
  const error = coded(key, syscall, code, message, path);
  Object.defineProperty(error, 'name', { value: 'SystemError', writable: true, configurable: true });
  error.stack = error.stack.replace(/^Error/, 'SystemError');
  return Object.assign(error, { info: { code, message, path, syscall, errno }, errno, syscall, path });
}

// Returns the first folder that it had to make.
function makeParents(path, mode, shown) {
  try {
    binding.mkdir(path, mode, 'mkdir', shown);
    return encodeName(path);
  } catch (error) {
    if (typeOf(path, 'stat') === S_IFDIR) return undefined;
    const parent = require('path').dirname(path);
    if (error.code !== 'ENOENT' || parent === path || path === '') throw error;
    const first = makeParents(parent, mode, shown);
    if (typeOf(path, 'stat') !== S_IFDIR) binding.mkdir(path, mode, 'mkdir', shown);
    return first ?? path;
  }
}

function mkdir(path, options) {
  const { recursive = false, mode = 0o777 } = typeof options === 'object' ? options ?? {} : { mode: options };
  if (typeof recursive !== 'boolean') throw invalidArgType('options.recursive', 'boolean', recursive);
  return recursive ? makeParents(path, toMode(mode), path) : binding.mkdir(path, toMode(mode), 'mkdir', path);
}

function mkdtemp(prefix) {
  const letter = () => NAME_LETTERS[Math.floor(Math.random() * NAME_LETTERS.length)];
  const path = prefix + Array.from({ length: 6 }, letter).join('');
  try {
    binding.mkdir(path, 0o700, 'mkdtemp', `${prefix}XXXXXX`);
    return path;
  } catch (error) {
    if (error.code === 'EEXIST') return mkdtemp(prefix);
    throw error;
  }
}

// A recursive listing of names always enters links to folders, and one with types only if `entersLinks`.
function list(root, { encoding, withFileTypes, recursive }, call, entersLinks) {
  if (!withFileTypes && !recursive) return binding.readdir(root, call)[0].map((name) => encodeName(name, encoding));
  const { join } = require('path');
  const { direntOf } = require('internal/fs/stats');
  const found = [];
  const queue = [''];
  for (const below of queue) {
    const folder = below ? join(root, below) : root;
    const [names, types] = binding.readdir(folder, call);
    names.forEach((name, index) => {
      const relative = below ? `${below}/${name}` : name;
      if (withFileTypes) found.push(direntOf(encodeName(name, encoding), types[index], encodeName(folder)));
      else found.push(encodeName(relative, encoding));
      const followed = types[index] === S_IFLNK && (entersLinks || !withFileTypes);
      if (recursive && (followed ? binding.exists(`${folder}/${name}/`) : types[index] === S_IFDIR)) {
        queue.push(relative);
      }
    });
  }
  return found;
}

function removeTree(path, type) {
  if (type !== S_IFDIR) return binding.unlink(path);
  const [names, types] = binding.readdir(path, 'scandir');
  names.forEach((name, index) => removeTree(`${path}/${name}`, types[index]));
  return binding.rmdir(path);
}

function rm(path, options) {
  const values = binding.stat(path, 'lstat', options?.force === true);
  if (!values) return;
  const type = values[1] & S_IFMT;
  if (type === S_IFDIR && !options?.recursive) throw refusal('ERR_FS_EISDIR', 'rm', 'EISDIR', ['/is-directory'], path);
  removeTree(path, type);
}

function rmdir(path, options) {
  if (options?.recursive !== undefined && !internalBinding('release').has('RecursiveRmdir')) {
    throw invalidArgValue('options.recursive', options.recursive, 'is no longer supported');
  }
  if (!options?.recursive) return binding.rmdir(path);
  require('internal/process/warning').deprecateOnce('In future versions of Node.js, fs.rmdir(path, ' +
    '{ recursive: true }) will be removed. Use fs.rm(path, { recursive: true }) instead', 'DEP0147');
  return typeOf(path, 'lstat') === S_IFDIR ? removeTree(path, S_IFDIR) : binding.rmdir(path);
}

module.exports = { mkdir, mkdtemp, list, rm, rmdir, refusal };
