// The ways in which user code reaches bindings, addons and built-ins without require().
const builtins = internalBinding('builtins');
const options = internalBinding('options');
const { coded, unsupported } = require('internal/errors');
const { validateString } = require('internal/validators');

// What process.binding may give. gonode's bindings have Node's names, but not their functions.
const LEGACY = `async_wrap buffer cares_wrap config constants contextify crypto fs fs_event_wrap http_parser icu
  inspector js_stream os pipe_wrap process_wrap signal_wrap spawn_sync stream_wrap tcp_wrap tls_wrap tty_wrap udp_wrap
  url util uv v8 zlib`.split(/\s+/);

const CHECKS = `isAnyArrayBuffer isArrayBuffer isArrayBufferView isAsyncFunction isDataView isDate isExternal isMap
  isMapIterator isNativeError isPromise isRegExp isSet isSetIterator isTypedArray isUint8Array`.split(/\s+/);

const legacy = { __proto__: null };
const linked = { __proto__: null };

function natives() {
  const ids = [...builtins.publicIds(), ...builtins.schemeOnlyIds(), ...builtins.implementedIds()];
  return Object.fromEntries(ids.map((id) => [id, builtins.source(id) || builtins.source('internal/unsupported')]));
}

function legacyBinding(name) {
  if (name === 'natives') return natives();
  if (name === 'constants') return { os: require('os').constants, fs: require('fs').constants };
  if (name === 'util') return Object.fromEntries(CHECKS.map((check) => [check, require('util/types')[check]]));
  if (!LEGACY.includes(name)) throw coded('/legacy-binding', name);
  try {
    return internalBinding(name);
  } catch {
    return require('internal/unsupported').standIn(`process.binding('${name}')`);
  }
}

exports.binding = (name) => {
  if (options.get('--pending-deprecation')) {
    require('internal/process/warning')
      .deprecateOnce('process.binding() is deprecated. Please use public APIs instead.', 'DEP0111');
  }
  return legacy[String(name)] ??= legacyBinding(String(name));
};

exports._linkedBinding = (name) => {
  linked[String(name)] ??= builtins.linked(String(name));
  if (linked[String(name)] === undefined) throw coded('ERR_INVALID_MODULE/linked', name);
  return linked[String(name)];
};

exports.getBuiltinModule = (id) => {
  validateString(id, 'id');
  const found = require('internal/modules/cjs/module').builtinId(id);
  return found === undefined ? undefined : builtins.load(found);
};

// A file that is no shared library fails in the words of glibc's loader. A real addon is refused by name.
exports.dlopen = (module, filename) => {
  if (!options.get('--addons')) throw coded('ERR_DLOPEN_DISABLED');
  const fs = require('fs');
  if (!fs.existsSync(filename)) {
    throw coded('ERR_DLOPEN_FAILED', filename);
  }
  const bytes = fs.readFileSync(filename);
  const ELF_HEADER_SIZE = 64;
  if (bytes.length < ELF_HEADER_SIZE) throw coded('ERR_DLOPEN_FAILED/short', filename);
  if (bytes.toString('latin1', 0, 4) !== '\x7fELF') throw coded('ERR_DLOPEN_FAILED/header', filename);
  throw unsupported(`The native addon ${filename}`);
};
