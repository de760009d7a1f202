// The steps from a request to a filename. Each calls the next through Module, so that scripts can replace it; the
// search itself is in Go.
const {
  ArrayFrom, ArrayIsArray, ArrayPrototypeConcat, ArrayPrototypeIncludes, ArrayPrototypeJoin, ArrayPrototypePush,
  ArrayPrototypeSlice, ObjectDefineProperty, ObjectKeys, SafeSet, StringPrototypeSplit,
} = primordials;
const native = internalBinding('cjs');
const builtins = internalBinding('builtins');
const { Module, debug, secretsOf } = require('internal/modules/cjs/module');

const passesOptions = internalBinding('release').has('LoaderPassesOptions');
let globalFolders = [];
let defaultConditions;
let { stat } = native;
let readPackage = (folder) => require('internal/modules/cjs/read_package').readPackage(folder);

const listed = (conditions) =>
  (conditions === undefined || conditions === defaultConditions ? [] : ArrayFrom(conditions));

ObjectDefineProperty(Module, '_stat', {
  __proto__: null,
  configurable: true,
  get: () => stat,
  set(replacement) {
    process.emitWarning('Module._stat is an experimental feature and might change at any time', 'ExperimentalWarning');
    native.replaceStat(stat = replacement);
  },
});

ObjectDefineProperty(Module, '_readPackage', {
  __proto__: null,
  configurable: true,
  get: () => readPackage,
  set(replacement) {
    process.emitWarning('Module._readPackage is an experimental feature and might change at any time',
      'ExperimentalWarning');
    readPackage = replacement;
    native.replaceReadPackage((folder) => {
      const { main, exports } = replacement(folder) ?? {};
      return primordials.JSONStringify({ __proto__: null, main, exports });
    });
  },
});

Module._findPath = function(request, paths, isMain, conditions = undefined) {
  const folders = request[0] === '/' ? [''] : paths;
  if (!folders || folders.length === 0) return false;
  const key = `${request}\0${ArrayPrototypeJoin(folders, '\0')}`;
  if (Module._pathCache[key]) return Module._pathCache[key];
  if (builtins.loaded('fs')) require('internal/modules/cjs/patched_fs').adoptRealpath();
  const found = native.findPath(request, folders, ObjectKeys(Module._extensions), listed(conditions), isMain);
  if (found === '') return false;
  Module._pathCache[key] = found;
  return found;
};

Module._nodeModulePaths = function(from) {
  if (typeof from !== 'string') require('internal/validators').validateString(from, 'paths[0]');
  return native.nodeModulePaths(from);
};

Module._resolveLookupPaths = function(request, parent) {
  if (Module.isBuiltin(request)) {
    debug('looking for %j in []', request);
    return null;
  }
  let paths;
  if (request[0] !== '.' || (request.length > 1 && request[1] !== '.' && request[1] !== '/')) {
    paths = ArrayPrototypeConcat(parent?.paths?.length ? parent.paths : [], globalFolders);
  } else {
    paths = [parent?.id && parent.filename ? native.dirname(parent.filename) : '.'];
  }
  debug('looking for %j in %j', request, paths);
  return paths.length > 0 ? paths : null;
};

// The folders to search when require.resolve is given `paths`.
function lookupPathsFrom(request, starts) {
  if (!ArrayIsArray(starts)) throw require('internal/errors').invalidArgValue('options.paths', starts);
  for (let i = 0; i < starts.length; i++) require('internal/validators').validateString(starts[i], 'paths[0]');
  if (native.isRelative(request)) return starts;
  const paths = [];
  const asker = new Module('', null);
  for (let i = 0; i < starts.length; i++) {
    asker.paths = Module._nodeModulePaths(starts[i]);
    const more = Module._resolveLookupPaths(request, asker);
    for (let j = 0; j < more.length; j++) {
      if (!ArrayPrototypeIncludes(paths, more[j])) ArrayPrototypePush(paths, more[j]);
    }
  }
  return paths;
}

function notFound(request, parent) {
  const requireStack = [];
  for (let at = parent; at; at = secretsOf(at).parent) ArrayPrototypePush(requireStack, at.filename || at.id);
  const trail = requireStack.length > 0 ? `\nRequire stack:\n- ${ArrayPrototypeJoin(requireStack, '\n- ')}` : '';
  const error = require('internal/errors').coded('MODULE_NOT_FOUND', request, trail);
  error.requireStack = requireStack;
  return error;
}

// The file whose package may be asked for by its own name. A preload asks from the working folder.
function scopeFile(parent) {
  if (parent?.filename) return parent.filename;
  return parent?.id === 'internal/preload' ? native.absolute('package.json') : undefined;
}

Module._resolveFilename = function(request, parent, isMain, options) {
  if (Module.isBuiltin(request)) return request;
  const paths = options?.paths === undefined ?
    Module._resolveLookupPaths(request, parent) :
    lookupPathsFrom(request, options.paths);
  const conditions = options?.conditions ?? (defaultConditions ??= new SafeSet(native.conditions()));
  const from = scopeFile(parent);
  const found = (from && native.findInScope(request, from, listed(conditions))) ||
    (passesOptions ? Module._findPath(request, paths, isMain, conditions) : Module._findPath(request, paths, isMain));
  if (!found) throw notFound(request, parent);
  return found;
};

Module._initPaths = function() {
  const { HOME, NODE_PATH } = process.env;
  globalFolders = [];
  const entries = NODE_PATH ? StringPrototypeSplit(NODE_PATH, ':') : [];
  for (let i = 0; i < entries.length; i++) {
    if (entries[i]) ArrayPrototypePush(globalFolders, entries[i]);
  }
  if (HOME) {
    ArrayPrototypePush(globalFolders, native.absolute(`${HOME}/.node_modules`));
    ArrayPrototypePush(globalFolders, native.absolute(`${HOME}/.node_libraries`));
  }
  ArrayPrototypePush(globalFolders, native.absolute(`${process.execPath}/../../lib/node`));
  Module.globalPaths = ArrayPrototypeSlice(globalFolders);
};

if (internalBinding('options').get('--global-search-paths')) Module._initPaths();
