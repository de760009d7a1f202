// module.registerHooks: synchronous hooks, which run in the program's own realm for both require and import.

const {
  ArrayIsArray, ArrayPrototypeFilter, ArrayPrototypeSlice, ObjectAssign, ObjectFreeze, StringPrototypeSlice,
  StringPrototypeStartsWith, Symbol,
} = primordials;
const binding = internalBinding('esm');
const builtins = internalBinding('builtins');
const release = internalBinding('release');
const { invalidArgValue } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const commonJS = require('internal/modules/cjs/loader');
const steps = require('internal/modules/esm/steps');
const checks = require('internal/modules/esm/hook_checks');

const idKey = Symbol('kModuleHooksIdKey');
let registered = []; // oldest first; replaced rather than changed, so that a running chain keeps its own list
let nextId = 0;

const chainOf = (kind) => ArrayPrototypeFilter(registered, (hooks) => hooks[kind] !== undefined);

// Runs the hooks of one kind, newest first, down to `last`. They share one context, which each may add to.
function runChain(kind, input, context, last, check) {
  const chain = chainOf(kind);
  const from = (index) => function nextStep(value, changes) {
    if (changes !== undefined && changes !== context) ObjectAssign(context, changes);
    if (index < 0) {
      finished = true;
      return check(last(value, context), value);
    }
    const hook = chain[index][kind];
    const result = hook(value, context, from(index - 1));
    if (!finished && result.shortCircuit !== true) {
      throw checks.badProperty('true', 'shortCircuit', kind, result.shortCircuit);
    }
    return check(result, value);
  };
  let finished = false;
  return from(chain.length - 1)(input);
}

function checkResolved({ url, format, importAttributes }) {
  if (typeof url !== 'string') throw checks.badProperty('a URL string', 'url', 'resolve', url);
  checks.checkFormat(format, 'resolve');
  checks.checkAttributes(importAttributes, 'resolve');
  return { __proto__: null, url, format, importAttributes };
}

function checkLoaded(result, url) {
  const { source, format } = result;
  if (format !== 'addon' && !StringPrototypeStartsWith(`${url}`, 'node:')) checks.checkSource(source, 'load');
  checks.checkFormat(format, 'load');
  return result;
}

// For import, CommonJS without a source is left to its own loader.
function checkImported(result, url) {
  return result.format === 'commonjs' && checks.isNullish(result.source) ? result : checkLoaded(result, url);
}

function resolveForImport(specifier, parentURL, attributes) {
  const conditions = ArrayPrototypeSlice(binding.conditions);
  const context = { parentURL, importAttributes: attributes ?? { __proto__: null }, conditions };
  return runChain('resolve', specifier, context, (request) => {
    if (steps.hooks.async === null) return steps.defaultResolve(request, context);
    return steps.hooks.async.resolve(request, context.parentURL, context.importAttributes, false);
  }, checkResolved);
}

function loadForImport(url, hint, attributes) {
  const conditions = ArrayPrototypeSlice(binding.conditions);
  const context = { format: hint, importAttributes: attributes ?? { __proto__: null }, conditions };
  const marksOrdinary = !release.has('HookedCommonJSHasFullRequire');
  let foreign = false;
  const result = runChain('load', url, context, (next) => {
    const loaded = (steps.hooks.async?.load ?? steps.readModule)(`${next}`, context.format, context.importAttributes);
    const passed = { __proto__: null, format: loaded.format, responseURL: next, source: checks.toBytes(loaded.source) };
    ({ foreign } = loaded);
    if (marksOrdinary) passed.shouldBeReloadedByCJSLoader = loaded.format === 'commonjs' && !foreign;
    return passed;
  }, checkImported);
  if (marksOrdinary) foreign = !result.shouldBeReloadedByCJSLoader && !checks.isNullish(result.source);
  return { format: result.format, source: result.source, responseURL: undefined, foreign };
}

// require names a module by a path or a built-in's id, and hooks by a URL.
function toURL(filename) {
  if (filename[0] === '/') return binding.fileURL(filename);
  return builtins.canRequire(filename) ? `node:${filename}` : filename;
}

function toFilename(url) {
  if (StringPrototypeStartsWith(url, 'file://')) return binding.filePath(url);
  const id = StringPrototypeSlice(url, 'node:'.length);
  return StringPrototypeStartsWith(url, 'node:') && builtins.canRequire(id) && !builtins.needsScheme(id) ? id : url;
}

function resolveForRequire(specifier, parent, isMain, defaultResolve) {
  const parentURL = parent?.filename ? toURL(parent.filename) : undefined;
  const context = { parentURL, importAttributes: undefined, conditions: internalBinding('cjs').conditions() };
  const { url, format } = runChain('resolve', specifier, context, (request, { conditions }) => {
    if (conditions !== undefined && !ArrayIsArray(conditions)) {
      throw invalidArgValue('context.conditions', conditions, 'expected an array');
    }
    return { url: toURL(defaultResolve(request, conditions)) };
  }, checkResolved);
  return { filename: toFilename(url), url, format };
}

function loadForRequire(url, format, defaultLoad) {
  const context = { format, importAttributes: undefined, conditions: internalBinding('cjs').conditions() };
  const result = runChain('load', url, context, (nextURL) => {
    const source = context.format === 'builtin' ? null : defaultLoad(toFilename(nextURL));
    return { source, format: context.format };
  }, checkLoaded);
  const source = checks.isNullish(result.source) ? result.source : steps.toText(result.source);
  return { source, format: result.format };
}

function setRegistered(list) {
  registered = list;
  commonJS.hooks.resolve = chainOf('resolve').length > 0 ? resolveForRequire : null;
  commonJS.hooks.load = chainOf('load').length > 0 ? loadForRequire : null;
  steps.hooks.sync = list.length > 0 ? { resolve: resolveForImport, load: loadForImport } : null;
}

class ModuleHooks {
  constructor(resolve, load) {
    this[idKey] = Symbol(`module-hook-${nextId++}`);
    this.resolve = resolve;
    this.load = load;
    ObjectFreeze(this);
  }

  deregister() {
    setRegistered(ArrayPrototypeFilter(registered, (hooks) => hooks !== this));
  }
}

function registerHooks(hooks) {
  const { resolve, load } = hooks;
  if (resolve !== undefined) validateFunction(resolve, 'hooks.resolve');
  if (load !== undefined) validateFunction(load, 'hooks.load');
  const added = new ModuleHooks(resolve, load);
  setRegistered(primordials.ArrayPrototypeConcat(registered, added));
  return added;
}

module.exports = { registerHooks };
