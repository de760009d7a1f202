// The compiled text behind a script, function or module of node:vm, and what its import() calls do.
const { coded, invalidArgType } = require('internal/errors');
const { validateBoolean, validateFunction, validateInteger, validateObject, validateString } =
  require('internal/validators');
const { compile, ownReferrer, withTimeout } = internalBinding('vm');
const { decorate } = internalBinding('errors');

const USE_MAIN_CONTEXT_DEFAULT_LOADER = Symbol('vm_dynamic_import_main_context_default');
const INT32 = 2 ** 31;

let lastId = 0;
const warned = new primordials.SafeSet();

function warnOnce(feature) {
  if (warned.has(feature)) return;
  warned.add(feature);
  process.emitWarning(`${feature} is an experimental feature and might change at any time`, 'ExperimentalWarning');
}

function checkLoader(loader) {
  if (loader !== undefined && loader !== USE_MAIN_CONTEXT_DEFAULT_LOADER) {
    validateFunction(loader, 'options.importModuleDynamically');
  }
  return loader;
}

class Code {
  // The script, function or module that the user holds.
  owner;

  // kind is 'script', 'module', or the parameters of a function.
  constructor(text, kind, options, defaultName) {
    const { filename = defaultName, lineOffset = 0, columnOffset = 0 } = options;
    validateString(filename, 'options.filename');
    validateInteger(lineOffset, 'options.lineOffset', -INT32, INT32 - 1);
    validateInteger(columnOffset, 'options.columnOffset', -INT32, INT32 - 1);
    this.text = text;
    this.filename = filename;
    this.loader = checkLoader(options.importModuleDynamically);
    // Its import() calls carry the id. Code that cannot have any needs none, and can be forgotten.
    this.id = this.loader !== undefined && /import|eval|Function/.test(text) ? `${++lastId}` : '';
    const params = typeof kind === 'string' ? null : kind;
    this.compiled = compile(text, filename || '<anonymous>', ownReferrer + this.id, lineOffset, columnOffset, params,
      kind === 'module');
  }
}

async function importThroughCallback(code, specifier, attributes, forSource) {
  if (code?.loader === undefined) throw coded('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING');
  if (!internalBinding('options').get('--experimental-vm-modules')) {
    throw coded('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG');
  }
  const { loader, owner } = code;
  const phase = internalBinding('release').has('SourcePhaseImports') ? [forSource ? 'source' : 'evaluation'] : [];
  const given = await loader(specifier, owner, { __proto__: null, ...attributes }, ...phase);
  if (!forSource && require('internal/util/types').isModuleNamespaceObject(given)) return given;
  return require('internal/vm/module').importedFrom(given, forSource);
}

// Serves an import() of some code, which is undefined if it was given no way to import.
function importFor(code, specifier, attributes, forSource) {
  if (code?.loader !== USE_MAIN_CONTEXT_DEFAULT_LOADER) {
    return importThroughCallback(code, specifier, attributes, forSource);
  }
  warnOnce('vm.USE_MAIN_CONTEXT_DEFAULT_LOADER');
  const referrer = /^(\/|file:)/.test(code.filename) ? code.filename : `${process.cwd()}/`;
  return require('internal/modules/esm/loader').importDynamically(referrer, specifier, attributes, forSource);
}

// goja cannot store compiled code, so a cache only tells whether it was made for a text of this length, as V8's does.
const cacheFor = (text) => require('buffer').Buffer.from(`gonode code cache ${text.length}`);

function rejectsCache(text, cachedData) {
  if (!ArrayBuffer.isView(cachedData)) {
    throw invalidArgType('options.cachedData', ['Buffer', 'TypedArray', 'DataView'], cachedData);
  }
  return !cacheFor(text).equals(new Uint8Array(cachedData.buffer, cachedData.byteOffset, cachedData.byteLength));
}

function readRunOptions(options = {}) {
  validateObject(options, 'options');
  const { timeout, displayErrors = true, breakOnSigint = false } = options;
  if (timeout !== undefined) validateInteger(timeout, 'options.timeout', 1, 2 ** 32 - 1);
  validateBoolean(displayErrors, 'options.displayErrors');
  validateBoolean(breakOnSigint, 'options.breakOnSigint');
  if (breakOnSigint) throw require('internal/errors').unsupported("vm's breakOnSigint");
  return { timeout, displayErrors };
}

function execute(action, { timeout, displayErrors }) {
  try {
    return timeout === undefined ? action() : withTimeout(action, timeout);
  } catch (error) {
    if (displayErrors && require('internal/util/types').isNativeError(error) &&
      error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') decorate(error);
    throw error;
  }
}

module.exports = {
  Code, USE_MAIN_CONTEXT_DEFAULT_LOADER, cacheFor, checkLoader, execute, importFor, readRunOptions, rejectsCache,
  warnOnce,
};
