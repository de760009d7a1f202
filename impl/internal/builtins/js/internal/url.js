// The WHATWG URL class, and the conversions between file: URLs and paths. The parser is in Go.

const { ArrayPrototypeForEach, ObjectAssign, ObjectDefineProperty, StringPrototypeEndsWith } = primordials;
const { coded, invalidArgType, unsupported } = require('internal/errors');
const { exposeInterface, kInspect, requireArguments, showFields } = require('internal/webidl');
const native = internalBinding('url');

const SETTABLE = ['protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'];
const SHOWN = ['href', 'origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search',
  'searchParams', 'hash'];
const HAS_ORIGIN = { __proto__: null, 'ftp:': true, 'http:': true, 'https:': true, 'ws:': true, 'wss:': true };

const searchParams = () => require('internal/url/search_params');
const tryParse = (input, base) =>
  (base === undefined ? native.parse(`${input}`) : native.resolve(`${input}`, `${base}`));

function parse(input, base) {
  const parts = tryParse(input, base);
  if (parts !== null) return parts;
  throw ObjectAssign(coded('ERR_INVALID_URL'), { input: `${input}` }, base === undefined ? {} : { base: `${base}` });
}

const UNCLONEABLE = internalBinding('release').has('ClonesWebObjects') && {};

class URL {
  #parsed;
  #params;
  // Gives the query after searchParams has changed it. Parsing at each change would make a loop of them quadratic.
  #changedQuery;

  constructor(input, base = undefined) {
    requireArguments(arguments, 'url');
    this.#parsed = parse(input, base);
    if (UNCLONEABLE) require('internal/thread/hosts').set(this, UNCLONEABLE);
  }

  static canParse(input, base = undefined) {
    requireArguments(arguments, 'url');
    return tryParse(input, base) !== null;
  }

  static parse(input, base = undefined) {
    requireArguments(arguments, 'url');
    return tryParse(input, base) === null ? null : new URL(input, base);
  }

  static createObjectURL() { throw unsupported('URL.createObjectURL'); }

  static revokeObjectURL() { throw unsupported('URL.revokeObjectURL'); }

  get #parts() {
    const query = this.#changedQuery?.();
    this.#changedQuery = undefined;
    if (query !== undefined) this.#parsed = native.update(this.#parsed.href, 'search', query);
    return this.#parsed;
  }

  #adopt(parts) {
    this.#parsed = parts ?? this.#parts;
    this.#changedQuery = undefined;
    if (this.#params !== undefined) searchParams().reload(this.#params, this.#parts.search);
  }

  toString() { return this.#parts.href; }

  get href() { return this.#parts.href; }

  set href(value) { this.#adopt(parse(value)); }

  get origin() {
    const { protocol, host, pathname } = this.#parts;
    if (HAS_ORIGIN[protocol]) return `${protocol}//${host}`;
    const inner = protocol === 'blob:' ? native.parse(pathname) : null;
    return inner?.protocol === 'http:' || inner?.protocol === 'https:' ? `${inner.protocol}//${inner.host}` : 'null';
  }

  get searchParams() {
    return this.#params ??= searchParams().attached(this.#parts.search, (query) => { this.#changedQuery = query; });
  }

  toJSON() { return this.#parts.href; }

  [kInspect](depth, options) { return showFields(this, SHOWN, depth, options); }

  static {
    ArrayPrototypeForEach(SETTABLE, (part) => ObjectDefineProperty(this.prototype, part, {
      __proto__: null,
      configurable: true,
      get() { return this.#parts[part]; },
      set(value) { this.#adopt(native.update(this.#parts.href, part, `${value}`)); },
    }));
  }
}
exposeInterface(URL);

// isURL also accepts the URLs of other implementations, but not what url.parse gives.
const isURL = (value) => !!(value?.href && value.protocol && value.auth === undefined && value.path === undefined);

function pathToFileURL(path, options) {
  if (typeof path !== 'string') throw invalidArgType('path', 'string', path);
  if (options?.windows) throw unsupported('url.pathToFileURL with Windows paths');
  const absolute = require('path').resolve(path);
  return new URL(native.fileURL(absolute !== '/' && StringPrototypeEndsWith(path, '/') ? `${absolute}/` : absolute));
}

function fileURLToPath(url, options) {
  if (typeof url !== 'string' && !isURL(url)) throw invalidArgType('path', ['string', 'URL'], url);
  if (options?.windows) throw unsupported('url.fileURLToPath with Windows paths');
  return native.filePath(typeof url === 'string' ? parse(url).href : url.href);
}

module.exports = {
  URL,
  get URLSearchParams() { return searchParams().URLSearchParams; },
  fileURLToPath,
  isURL,
  pathToFileURL,
};
