// The `require` function that each module gets.
const { Module, builtinId, define, hooks } = require('internal/modules/cjs/module');
const { has } = internalBinding('release');

const defaultsOptions = has('ResolveDefaultsOptions');

function checkRequest(request) {
  if (typeof request !== 'string') require('internal/validators').validateString(request, 'request');
}

// Resolves through the hooks of module.registerHooks, which may change the request and its conditions.
function resolveWithHooks(request, parent, isMain, options) {
  return hooks.resolve(request, parent, isMain, (specifier, conditions) =>
    Module._resolveFilename(specifier, parent, isMain, { __proto__: null, ...options, conditions }));
}

function makeRequire(module) {
  function require(path) { return module.require(path); }
  function resolve(request, options = defaultsOptions ? {} : undefined) {
    checkRequest(request);
    if (hooks.resolve === null || !has('RequireResolveRunsHooks')) {
      return Module._resolveFilename(request, module, false, options);
    }
    const { filename } = resolveWithHooks(request, module, false, options);
    return builtinId(request) !== undefined && builtinId(request) === builtinId(filename) ? request : filename;
  }
  resolve.paths = function paths(request) {
    checkRequest(request);
    return Module._resolveLookupPaths(request, module);
  };
  require.resolve = resolve;
  define(require, 'main', process.mainModule);
  require.extensions = Module._extensions;
  require.cache = Module._cache;
  return require;
}

// A module that stands for a file without loading it, as the place to require from.
function moduleAt(filename) {
  const module = new Module(filename);
  module.filename = filename;
  module.paths = Module._nodeModulePaths(module.path);
  return module;
}

function createRequire(filename) {
  let path = filename;
  if (typeof filename !== 'string' || filename[0] !== '/') {
    try {
      path = require('internal/url').fileURLToPath(filename);
    } catch {
      throw require('internal/errors')
        .invalidArgValue('filename', filename, 'must be a file URL object, file URL string, or absolute path string');
    }
  }
  return makeRequire(moduleAt(path[path.length - 1] === '/' ? `${path}noop.js` : path));
}

module.exports = { createRequire, makeRequire, moduleAt, resolveWithHooks };
