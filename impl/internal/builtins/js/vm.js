// node:vm.
const { invalidArgType } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const {
  validateArray, validateBoolean, validateObject, validateOneOf, validateString,
} = require('internal/validators');
const {
  Code, USE_MAIN_CONTEXT_DEFAULT_LOADER, cacheFor, checkLoader, execute, readRunOptions, rejectsCache,
} = require('internal/vm/code');
const { Context, contexts, main } = require('internal/vm/context');
const { magicComment } = internalBinding('errors');

const DONT_CONTEXTIFY = Symbol('vm_context_no_contextify');

const withFilename = (options) => (typeof options === 'string' ? { filename: options } : options);

function optional(validate, value, name) {
  if (value !== undefined) validate(value, `options.${name}`);
  return value;
}

function isContext(object) {
  if (!Array.isArray(object)) validateObject(object, 'object');
  return contexts.has(object);
}

function contextOf(object) {
  if (!isContext(object)) throw invalidArgType('contextifiedObject', 'vm.Context', object);
  return contexts.get(object);
}

// runInNewContext spells a context's options with a prefix.
function readContextOptions(options, prefixed) {
  validateObject(options, 'options');
  const [name, origin, codeGeneration] = prefixed ?
    ['contextName', 'contextOrigin', 'contextCodeGeneration'] : ['name', 'origin', 'codeGeneration'];
  optional(validateString, options[name], name);
  optional(validateString, options[origin], origin);
  const { strings, wasm } = optional(validateObject, options[codeGeneration], codeGeneration) ?? {};
  optional(validateBoolean, strings, `${codeGeneration}.strings`);
  optional(validateBoolean, wasm, `${codeGeneration}.wasm`);
  validateOneOf(options.microtaskMode, 'options.microtaskMode', ['afterEvaluate', undefined]);
  const importer = { loader: checkLoader(options.importModuleDynamically), filename: '' };
  return { strings, wasm, keepsJobs: options.microtaskMode !== undefined, importer };
}

function contextify(object, options, prefixed) {
  if (object !== DONT_CONTEXTIFY && isContext(object)) return object;
  const settings = readContextOptions(options, prefixed);
  settings.importer.owner = Context.create(object === DONT_CONTEXTIFY ? null : object, settings).sandbox;
  return settings.importer.owner;
}

function createContext(contextObject = {}, options = {}) {
  return contextify(contextObject, options, false);
}

function reportCache(target, text, { cachedData, produceCachedData }) {
  optional(validateBoolean, produceCachedData, 'produceCachedData');
  if (cachedData !== undefined) {
    target.cachedDataRejected = rejectsCache(text, cachedData);
  } else if (produceCachedData) {
    target.cachedData = cacheFor(text);
    target.cachedDataProduced = true;
  }
}

class Script {
  #code;

  constructor(code, options = {}) {
    const given = withFilename(options);
    validateObject(given, 'options');
    this.#code = new Code(`${code}`, 'script', given, 'evalmachine.<anonymous>');
    this.#code.owner = this;
    reportCache(this, this.#code.text, given);
    const comment = (key) => magicComment(this.#code.text, key) || undefined;
    if (internalBinding('release').has('ScriptSourceURL')) this.sourceURL = comment('sourceURL');
    this.sourceMapURL = comment('sourceMappingURL');
  }

  runInThisContext(options) {
    return execute(() => main.run(this.#code), readRunOptions(options));
  }

  runInContext(contextifiedObject, options) {
    const context = contextOf(contextifiedObject);
    return execute(() => context.settle(context.run(this.#code)), readRunOptions(options));
  }

  runInNewContext(contextObject = {}, options = {}) {
    return this.runInContext(contextify(contextObject, options, true), options);
  }

  createCachedData() {
    return cacheFor(this.#code.text);
  }
}

function createScript(code, options) {
  return new Script(code, options);
}

function runInContext(code, contextifiedObject, options) {
  contextOf(contextifiedObject);
  return new Script(code, options).runInContext(contextifiedObject, withFilename(options));
}

function runInNewContext(code, contextObject, options) {
  return new Script(code, options).runInNewContext(contextObject, withFilename(options));
}

function runInThisContext(code, options) {
  return new Script(code, options).runInThisContext(withFilename(options));
}

function compileFunction(code, params = [], options = {}) {
  validateString(code, 'code');
  validateArray(params, 'params');
  params.forEach((param, i) => validateString(param, `params[${i}]`));
  validateObject(options, 'options');
  const { parsingContext, contextExtensions = [] } = options;
  if (parsingContext !== undefined && !contexts.has(parsingContext)) {
    throw invalidArgType('options.parsingContext', 'Context', parsingContext);
  }
  validateArray(contextExtensions, 'options.contextExtensions');
  contextExtensions.forEach((extension, i) => validateObject(extension, `options.contextExtensions[${i}]`));
  const body = new Code(code, params, options, '');
  body.owner = (contexts.get(parsingContext) ?? main).runExtended(body, contextExtensions);
  reportCache(body.owner, code, options);
  return body.owner;
}

module.exports = {
  Script, createContext, createScript, runInContext, runInNewContext, runInThisContext, isContext, compileFunction,
  measureMemory: refusal('vm.measureMemory'),
  constants: Object.freeze({ __proto__: null, USE_MAIN_CONTEXT_DEFAULT_LOADER, DONT_CONTEXTIFY }),
};

if (internalBinding('options').get('--experimental-vm-modules')) {
  const { Module, SourceTextModule, SyntheticModule } = require('internal/vm/module');
  Object.assign(module.exports, { Module, SourceTextModule, SyntheticModule });
}
