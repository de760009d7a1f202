// Module._load and the cache. With the files beside it, this is all of require('module').
const {
  ArrayPrototypeIndexOf, ArrayPrototypeSplice, ObjectGetPrototypeOf, ObjectPrototype,
  ObjectSetPrototypeOf, StringPrototypeIndexOf, StringPrototypeLastIndexOf, StringPrototypeSlice,
  StringPrototypeStartsWith,
} = primordials;
const builtins = internalBinding('builtins');
const { dirname, isProxy } = internalBinding('cjs');
const { has } = internalBinding('release');
const { Module, adopt, builtinId, debug, hooks, marks, requirerOf, secretsOf, state } =
  require('internal/modules/cjs/module');
const { createRequire, makeRequire, moduleAt, resolveWithHooks } = require('internal/modules/cjs/require');
require('internal/modules/cjs/resolution');
const { read } = require('internal/modules/cjs/formats');

const passesOptions = has('LoaderPassesOptions');
const namesRequirer = has('ReexportNamesRequirer');
const diagnostics = () => require('internal/modules/cjs/diagnostics');
// The filename that a request from a folder gave. A repeated require() skips resolution while that file is cached.
const resolvedBefore = { __proto__: null };

const load = (request, parent, isMain) =>
  (passesOptions ? Module._load(request, parent, isMain, undefined) : Module._load(request, parent, isMain));

// The prototype that warns of a cycle, once there has been one.
let unfinished;

// A getter on module.exports can count these reads (case cjs/exports-accessor).
const exportsInherit = (module, prototype) =>
  module.exports && !isProxy(module.exports) && ObjectGetPrototypeOf(module.exports) === prototype;

// The exports of a module that is in the cache, and perhaps still running.
function cachedExports(module, parent) {
  adopt(parent, module);
  if (module.loaded) return module.exports;
  if (secretsOf(module).isESM) throw diagnostics().cycleThroughESM(module.filename, requirerOf(module));
  if (exportsInherit(module, ObjectPrototype) && !module.exports.__esModule) {
    ObjectSetPrototypeOf(module.exports, unfinished ??= diagnostics().unfinished);
  }
  return module.exports;
}

function evict(module, filename, parent) {
  delete Module._cache[filename];
  const index = parent?.children ? ArrayPrototypeIndexOf(parent.children, module) : -1;
  if (index !== -1) ArrayPrototypeSplice(parent.children, index, 1);
}

function run(module, filename, parent) {
  let finished = false;
  try {
    module.load(filename);
    finished = true;
  } finally {
    if (!finished) evict(module, filename, parent);
  }
  if (exportsInherit(module, unfinished)) ObjectSetPrototypeOf(module.exports, ObjectPrototype);
  return module.exports;
}

function resolve(request, parent, isMain, skipHooks) {
  if (hooks.resolve !== null && !skipHooks) return resolveWithHooks(request, parent, isMain);
  if (StringPrototypeStartsWith(request, 'node:')) return { filename: request };
  const filename = passesOptions ?
    Module._resolveFilename(request, parent, isMain, undefined) :
    Module._resolveFilename(request, parent, isMain);
  return { filename };
}

// Gives the exports of a built-in, unless a hook replaced it: then `found` gets the source to run.
function loadBuiltin(id, found) {
  const loaded = hooks.load?.(`node:${id}`, 'builtin', () => null);
  if (loaded === undefined || loaded.format === 'builtin') return builtins.load(id);
  found.source = loaded.source;
  found.format = loaded.format;
}

function create(filename, parent, isMain) {
  const module = new Module(filename, parent);
  if (isMain) module.id = '.';
  return Module._cache[filename] = module;
}

// `imported` is what the ES module loader already knows of a file that it asks for.
Module._load = function(request, parent, isMain, imported = undefined) {
  const key = parent ? `${parent.path}\0${request}` : undefined;
  if (parent) {
    debug('Module._load REQUEST %s parent: %s', request, parent.id);
    const known = key in resolvedBefore ? Module._cache[resolvedBefore[key]] : undefined;
    if (known !== undefined && !secretsOf(known).reserved) return cachedExports(known, parent);
  }
  const found = resolve(request, parent, isMain, imported?.source !== undefined);
  const { filename } = found;
  const id = builtinId(filename);
  const prefixed = StringPrototypeStartsWith(found.url === undefined ? filename : request, 'node:');
  if (prefixed && id === undefined && StringPrototypeStartsWith(filename, 'node:')) {
    throw require('internal/errors').coded('ERR_UNKNOWN_BUILTIN_MODULE', filename);
  }
  let module = prefixed && id !== undefined ? undefined : Module._cache[filename];
  if (module !== undefined && !secretsOf(module).reserved) return cachedExports(module, parent);
  const builtin = module === undefined && id !== undefined ? loadBuiltin(id, found) : undefined;
  if (builtin !== undefined) return builtin;
  if (module === undefined) module = create(filename, parent, isMain);
  else adopt(parent, module);
  if (namesRequirer) secretsOf(module).requirer = parent;
  prepare(module, isMain, found, imported);
  if (parent) resolvedBefore[key] = filename;
  return run(module, filename, parent);
};

function prepare(module, isMain, found, imported) {
  const secrets = secretsOf(module);
  if (isMain) process.mainModule = module;
  module[marks.main] = !!isMain;
  module[marks.imported] = !!secrets.reserved;
  if (passesOptions) {
    module[marks.url] = found.url;
    module[marks.format] = found.format;
  }
  secrets.reserved = false;
  secrets.url = found.url;
  secrets.format = found.format;
  secrets.source = imported?.source ?? found.source ?? secrets.source;
}

// The longest extension that has a handler. The dot of a dotfile starts none.
function handledExtension(filename) {
  const name = StringPrototypeSlice(filename, StringPrototypeLastIndexOf(filename, '/') + 1);
  for (let dot = StringPrototypeIndexOf(name, '.', 1); dot !== -1; dot = StringPrototypeIndexOf(name, '.', dot + 1)) {
    if (Module._extensions[StringPrototypeSlice(name, dot)]) return StringPrototypeSlice(name, dot);
  }
  return '.js';
}

Module.prototype.load = function(filename) {
  debug('load %j for module %j', filename, this.id);
  if (this.loaded) throw require('internal/errors').coded('ERR_INTERNAL_ASSERTION');
  this.filename ??= filename;
  this.paths ??= Module._nodeModulePaths(dirname(filename));
  Module._extensions[handledExtension(filename)](this, filename);
  this.loaded = true;
  // What the first import gets, whatever is assigned to module.exports meanwhile.
  secretsOf(this).finalExports = this.exports;
};

Module.prototype.require = function(id) {
  if (typeof id !== 'string') require('internal/validators').validateString(id, 'id');
  if (id === '') throw require('internal/errors').invalidArgValue('id', id, 'must be a non-empty string');
  return load(id, this, false);
};

Module._preloadModules = function(requests) {
  if (!primordials.ArrayIsArray(requests)) return;
  const parent = new Module('internal/preload', null);
  try {
    parent.paths = Module._nodeModulePaths(process.cwd());
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
  state.preloading = true;
  for (let i = 0; i < requests.length; i++) parent.require(requests[i]);
  state.preloading = false;
};

// Node caches a CommonJS or JSON file as soon as an ES module graph links it, long before it runs.
function reserve(filename) {
  if (Module._cache[filename] === undefined) secretsOf(Module._cache[filename] = moduleAt(filename)).reserved = true;
  return Module._cache[filename];
}

const { defineLazy, forward } = require('internal/bootstrap/lazy');
Module.createRequire = createRequire;
Module.Module = Module;
Module.runMain = function executeUserEntryPoint(main = process.argv[1]) {
  require('internal/main/run_main_module').runEntry(main);
};
defineLazy(Module, 'builtinModules', () => require('internal/modules/cjs/statics').builtinModules);
defineLazy(Module, 'SourceMap', () => require('internal/source_map').SourceMap);
forward(Module, 'internal/modules/esm/loader', ['register', 'syncBuiltinESMExports']);
forward(Module, 'internal/source_map', ['findSourceMap']);
if (!has('NoModuleDebug')) forward(Module, 'internal/modules/cjs/statics', ['_debug']);
if (has('ModuleUtilities')) {
  forward(Module, 'internal/modules/esm/hooks', ['registerHooks']);
  forward(Module, 'internal/modules/esm/loader', ['findPackageJSON']);
  forward(Module, 'internal/modules/cjs/typescript', ['stripTypeScriptTypes']);
  forward(Module, 'internal/source_map', ['getSourceMapsSupport', 'setSourceMapsSupport']);
  forward(Module, 'internal/modules/cjs/statics', ['enableCompileCache', 'flushCompileCache', 'getCompileCacheDir']);
  defineLazy(Module, 'constants', () => require('internal/modules/cjs/statics').constants);
}

module.exports = { Module, hooks, load, makeRequire, read, reserve };
