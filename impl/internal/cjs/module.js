// The Module class, and what the loader knows about each module that scripts cannot see.
const {
  ArrayPrototypeIncludes, ArrayPrototypePush, ObjectDefineProperty, SafeWeakMap, StringPrototypeSlice,
  StringPrototypeStartsWith, Symbol,
} = primordials;
const builtins = internalBinding('builtins');
const { dirname } = internalBinding('cjs');
const pendingDeprecation = internalBinding('options').get('--pending-deprecation');

// console.log(module) shows these marks.
const marks = {
  main: Symbol('kIsMainSymbol'),
  imported: Symbol('kIsCachedByESMLoader'),
  url: Symbol('kURL'),
  format: Symbol('kFormat'),
  executing: Symbol('kIsExecuting'),
};

const state = { preloading: false };
// While module.registerHooks has hooks, it puts `resolve` and `load` here.
const hooks = { resolve: null, load: null };
const secrets = new SafeWeakMap();

// A module's parent, and its source while that is known ahead of the extension's handler.
function secretsOf(module) {
  let found = secrets.get(module);
  if (found === undefined) secrets.set(module, found = { __proto__: null });
  return found;
}

// Who errors say required a module. One that an import put in the cache has no parent, but may be required later.
const requirerOf = (module) => secretsOf(module).requirer ?? secretsOf(module).parent;

const define = (target, key, value) =>
  ObjectDefineProperty(target, key, { __proto__: null, value, writable: true, enumerable: true, configurable: true });

function adopt(parent, child) {
  const children = parent?.children;
  if (children && !ArrayPrototypeIncludes(children, child)) ArrayPrototypePush(children, child);
}

function Module(id = '', parent) {
  if (typeof id !== 'string') require('internal/validators').validateString(id, 'path');
  this.id = id;
  this.path = dirname(id);
  define(this, 'exports', {});
  secretsOf(this).parent = parent;
  if (parent?.children) ArrayPrototypePush(parent.children, this);
  this.filename = null;
  this.loaded = false;
  this.children = [];
}

function warnOfParent() {
  require('internal/process/warning').deprecateOnce('module.parent is deprecated due to accuracy issues. ' +
    'Please use require.main to find program entry point instead.', 'DEP0144');
}

// As a getter it is hidden from util.inspect, which therefore prints a module without a class name.
ObjectDefineProperty(Module.prototype, 'constructor', { __proto__: null, get: () => Module, configurable: false });
ObjectDefineProperty(Module.prototype, 'isPreloading', { __proto__: null, get: () => state.preloading });
ObjectDefineProperty(Module.prototype, 'parent', {
  __proto__: null,
  get() {
    if (pendingDeprecation) warnOfParent();
    return secrets.get(this)?.parent;
  },
  set(parent) {
    if (pendingDeprecation) warnOfParent();
    secretsOf(this).parent = parent;
  },
});

// The id of the built-in that a request names, if it names one.
function builtinId(request) {
  if (typeof request !== 'string' || request[0] === '.' || request[0] === '/') return undefined;
  const prefixed = StringPrototypeStartsWith(request, 'node:');
  const id = prefixed ? StringPrototypeSlice(request, 'node:'.length) : request;
  return builtins.canRequire(id) && (prefixed || !builtins.needsScheme(id)) ? id : undefined;
}

Module._cache = { __proto__: null };
Module._pathCache = { __proto__: null };
Module._extensions = { __proto__: null };
Module.globalPaths = [];
Module.isBuiltin = function isBuiltin(request) { return builtinId(request) !== undefined; };

// NODE_DEBUG=module. util.debuglog decides; without the variable it is not even loaded.
const debug = process.env.NODE_DEBUG ? require('util').debuglog('module') : () => {};

module.exports = { Module, adopt, builtinId, debug, define, hooks, marks, requirerOf, secretsOf, state };
