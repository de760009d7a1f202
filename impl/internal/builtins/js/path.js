// node:path. One implementation serves both flavours, which differ only in their separators and roots.

const {
  ArrayPrototypeJoin, ArrayPrototypePop, ArrayPrototypePush, ArrayPrototypeSlice, RegExpPrototypeExec,
  StringPrototypeEndsWith, StringPrototypeLastIndexOf, StringPrototypeReplaceAll, StringPrototypeSlice,
  StringPrototypeSplit, StringPrototypeToLowerCase,
} = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');

function checked(value, name = 'path') {
  if (typeof value !== 'string') require('internal/validators').validateString(value, name);
  return value;
}

// A root is a drive or share (`device`), whether the path is absolute, and how many characters the two take.
const NO_ROOT = { device: '', absolute: false, length: 0 };
const SLASH_ROOT = { device: '', absolute: true, length: 1 };

// `unify` turns every separator into `sep`, and `fold` makes names comparable.
const POSIX = {
  sep: '/',
  delimiter: ':',
  unify: (path) => path,
  fold: (name) => name,
  rootOf: (path) => (path[0] === '/' ? SLASH_ROOT : NO_ROOT),
};

const WINDOWS = {
  sep: '\\',
  delimiter: ';',
  unify: (path) => StringPrototypeReplaceAll(path, '/', '\\'),
  fold: StringPrototypeToLowerCase,
  rootOf(path) {
    const share = RegExpPrototypeExec(/^[\\/]{2}([^\\/]+)[\\/]+([^\\/]+)[\\/]?/, path);
    if (share) return { device: `\\\\${share[1]}\\${share[2]}`, absolute: true, length: share[0].length };
    const drive = RegExpPrototypeExec(/^([a-z]:)?([\\/])?/i, path);
    return { device: drive[1] ?? '', absolute: drive[2] !== undefined, length: drive[0].length };
  },
};

// namesOf lists the names after the root, with "." dropped and ".." applied.
function namesOf(flavour, rest, absolute) {
  const parts = StringPrototypeSplit(flavour.unify(rest), flavour.sep);
  const names = [];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (part === '..') {
      if (names.length > 0 && names[names.length - 1] !== '..') ArrayPrototypePop(names);
      else if (!absolute) ArrayPrototypePush(names, part);
    } else if (part !== '' && part !== '.') {
      ArrayPrototypePush(names, part);
    }
  }
  return names;
}

function normalize(flavour, path) {
  const { sep } = flavour;
  const reserved = flavour === WINDOWS && RegExpPrototypeExec(/^(con|prn|aux|nul|(com|lpt)[1-9¹²³]):/i, path)?.[0];
  const { device, absolute, length } =
    reserved ? { device: `.\\${reserved}`, absolute: false, length: reserved.length } : flavour.rootOf(path);
  let rest = ArrayPrototypeJoin(namesOf(flavour, StringPrototypeSlice(path, length), absolute), sep);
  if (rest === '' && !absolute) rest = '.';
  if (rest !== '' && StringPrototypeEndsWith(flavour.unify(path), sep)) rest += sep;
  // A relative path must not come to look like a drive or a device.
  if (flavour === WINDOWS && length === 0 && RegExpPrototypeExec(/:([\\/]|$)/, path)) return `.\\${rest}`;
  return device + (absolute ? sep : '') + rest;
}

function join(flavour, parts) {
  let path = '';
  for (let i = 0; i < parts.length; i++) {
    if (checked(parts[i]) === '') continue;
    // A second separator after a lone one would read as the start of a share.
    const ended = path === '' || StringPrototypeEndsWith(flavour.unify(path), flavour.sep);
    path += ended ? parts[i] : flavour.sep + parts[i];
  }
  return normalize(flavour, path);
}

// locate gives the root and names that the parts lead to, reading them from the right and then the working folder.
function locate(flavour, parts) {
  let device = '';
  let absolute = false;
  let rest = '';
  for (let i = parts.length - 1; i >= -1 && !(absolute && (device !== '' || flavour === POSIX)); i--) {
    if (i >= 0 && typeof parts[i] !== 'string') checked(parts[i], `paths[${i}]`);
    const part = i < 0 ? process.cwd() : parts[i];
    const root = flavour.rootOf(part);
    if (device !== '' && root.device !== '' && flavour.fold(device) !== flavour.fold(root.device)) continue;
    device ||= root.device;
    if (absolute) continue;
    rest = StringPrototypeSlice(part, root.length) + flavour.sep + rest;
    absolute = root.absolute;
  }
  return { root: device + (absolute ? flavour.sep : ''), names: namesOf(flavour, rest, absolute) };
}

const spell = ({ sep }, { root, names }) => root + ArrayPrototypeJoin(names, sep) || '.';

function relative(flavour, from, to) {
  const { fold, sep } = flavour;
  const start = locate(flavour, [from]);
  const end = locate(flavour, [to]);
  if (fold(start.root) !== fold(end.root)) return spell(flavour, end);
  let shared = 0;
  while (shared < start.names.length && shared < end.names.length &&
    fold(start.names[shared]) === fold(end.names[shared])) shared++;
  if (start.root === '\\' && shared === 0 && start.names.length > 0 && end.names.length > 0) return spell(flavour, end);
  let path = ArrayPrototypeJoin(ArrayPrototypeSlice(end.names, shared), sep);
  for (let i = shared; i < start.names.length; i++) path = path === '' ? '..' : `..${sep}${path}`;
  return path;
}

function parse(flavour, path) {
  const rootLength = flavour.rootOf(path).length;
  const unified = flavour.unify(path);
  let end = path.length;
  while (end > rootLength && unified[end - 1] === flavour.sep) end--;
  const cut = end > rootLength ? StringPrototypeLastIndexOf(unified, flavour.sep, end - 1) : -1;
  const root = StringPrototypeSlice(path, 0, rootLength);
  const base = StringPrototypeSlice(path, cut < rootLength ? rootLength : cut + 1, end);
  const dot = base === '..' ? -1 : StringPrototypeLastIndexOf(base, '.');
  return {
    root,
    dir: cut < rootLength ? root : StringPrototypeSlice(path, 0, cut),
    base,
    ext: dot > 0 ? StringPrototypeSlice(base, dot) : '',
    name: dot > 0 ? StringPrototypeSlice(base, 0, dot) : base,
  };
}

function dirname(flavour, path) {
  const { dir, base } = parse(flavour, path);
  // POSIX lets exactly two leading slashes mean something else than one.
  if (flavour === POSIX && dir === '/' && base !== '' && path[1] === '/') return '//';
  return dir || '.';
}

function basename(flavour, path, suffix = '') {
  checked(suffix, 'suffix');
  if (checked(path) === suffix) return '';
  const { base } = parse(flavour, path);
  if (suffix === '' || base === suffix || !StringPrototypeEndsWith(base, suffix)) return base;
  return StringPrototypeSlice(base, 0, -suffix.length);
}

function format({ sep }, pathObject) {
  require('internal/validators').validateObject(pathObject, 'pathObject');
  const { root, dir, base, name, ext } = pathObject;
  const file = base || `${name || ''}${ext && ext[0] !== '.' ? '.' : ''}${ext || ''}`;
  return dir && dir !== root ? `${dir}${sep}${file}` : `${root || ''}${file}`;
}

function toNamespacedPath(flavour, path) {
  if (flavour === POSIX || typeof path !== 'string' || path === '') return path;
  const full = spell(flavour, locate(flavour, [path]));
  if (RegExpPrototypeExec(/^\\\\[^?.]/, full)) return `\\\\?\\UNC${StringPrototypeSlice(full, 1)}`;
  return RegExpPrototypeExec(/^[a-z]:\\/i, full) ? `\\\\?\\${full}` : full;
}

function createModule(flavour) {
  const path = {
    resolve: (...paths) => spell(flavour, locate(flavour, paths)),
    normalize: (text) => normalize(flavour, checked(text)),
    isAbsolute: (text) => flavour.rootOf(checked(text)).absolute,
    join: (...paths) => join(flavour, paths),
    relative: (from, to) => relative(flavour, checked(from, 'from'), checked(to, 'to')),
    toNamespacedPath: (text) => toNamespacedPath(flavour, text),
    dirname: (text) => dirname(flavour, checked(text)),
    basename: (text, suffix) => basename(flavour, text, suffix),
    extname: (text) => parse(flavour, checked(text)).ext,
    format: (pathObject) => format(flavour, pathObject),
    parse: (text) => parse(flavour, checked(text)),
    sep: flavour.sep,
    delimiter: flavour.delimiter,
    win32: null,
    posix: null,
  };
  defineLazy(path, 'matchesGlob', () => require('internal/unsupported').refusal('path.matchesGlob'));
  path._makeLong = path.toNamespacedPath;
  return path;
}

const posix = createModule(POSIX);
const win32 = createModule(WINDOWS);
posix.posix = win32.posix = posix;
posix.win32 = win32.win32 = win32;

module.exports = posix;
