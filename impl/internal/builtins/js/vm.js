// node:vm. Contexts share this realm's built-ins and job queue: see internal/vm/context.js.
const { invalidArgType, unsupported } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const {
  validateArray, validateBoolean, validateInteger, validateObject, validateOneOf, validateString,
} = require('internal/validators');
const { Code, USE_MAIN_CONTEXT_DEFAULT_LOADER } = require('internal/vm/code');
const { withTimeout } = internalBinding('vm');
const { decorate, magicComment } = internalBinding('errors');

const DONT_CONTEXTIFY = Symbol('vm_context_no_contextify');

// The Context of each contextified object.
const contexts = new primordials.SafeWeakMap();

const contextModule = () => require('internal/vm/context');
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
  if (options.microtaskMode) throw unsupported("vm's microtaskMode 'afterEvaluate'");
  return { evaluates: strings ?? true };
}

function contextify(object, options, prefixed) {
  if (object !== DONT_CONTEXTIFY && isContext(object)) return object;
  const { Context } = contextModule();
  const context = new Context(object === DONT_CONTEXTIFY ? null : object, readContextOptions(options, prefixed));
  contexts.set(context.sandbox, context);
  contexts.set(context.global, context);
  return context.sandbox;
}

function createContext(contextObject = {}, options = {}) {
  return contextify(contextObject, options, false);
}

// goja cannot store compiled code, so a cache only tells whether it was made for a text of this length, as V8's does.
const cacheFor = (text) => require('buffer').Buffer.from(`gonode code cache ${text.length}`);

function reportCache(target, text, { cachedData, produceCachedData }) {
  optional(validateBoolean, produceCachedData, 'produceCachedData');
  if (cachedData !== undefined) {
    if (!ArrayBuffer.isView(cachedData)) {
      throw invalidArgType('options.cachedData', ['Buffer', 'TypedArray', 'DataView'], cachedData);
    }
    const { buffer, byteOffset, byteLength } = cachedData;
    target.cachedDataRejected = !cacheFor(text).equals(new Uint8Array(buffer, byteOffset, byteLength));
  } else if (produceCachedData) {
    target.cachedData = cacheFor(text);
    target.cachedDataProduced = true;
  }
}

function execute(action, options = {}) {
  validateObject(options, 'options');
  const { timeout, displayErrors = true, breakOnSigint = false } = options;
  if (timeout !== undefined) validateInteger(timeout, 'options.timeout', 1, 2 ** 32 - 1);
  validateBoolean(displayErrors, 'options.displayErrors');
  validateBoolean(breakOnSigint, 'options.breakOnSigint');
  if (breakOnSigint) throw unsupported("vm's breakOnSigint");
  try {
    return timeout === undefined ? action() : withTimeout(action, timeout);
  } catch (error) {
    if (displayErrors && error?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') decorate(error);
    throw error;
  }
}

class Script {
  #code;

  constructor(code, options = {}) {
    const given = withFilename(options);
    validateObject(given, 'options');
    this.#code = new Code(`${code}`, null, given, 'evalmachine.<anonymous>');
    this.#code.owner = this;
    reportCache(this, this.#code.text, given);
    const comment = (key) => magicComment(this.#code.text, key) || undefined;
    if (internalBinding('release').has('ScriptSourceURL')) this.sourceURL = comment('sourceURL');
    this.sourceMapURL = comment('sourceMappingURL');
  }

  runInThisContext(options) {
    return execute(this.#code.compiled.run, options);
  }

  runInContext(contextifiedObject, options) {
    const context = contextOf(contextifiedObject);
    return execute(() => context.run(this.#code), options);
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
  if (parsingContext !== undefined) body.owner = contexts.get(parsingContext).run(body, contextExtensions);
  else if (contextExtensions.length > 0) body.owner = contextModule().runExtended(body, contextExtensions);
  else body.owner = body.compiled.run();
  reportCache(body.owner, code, options);
  return body.owner;
}

module.exports = {
  Script, createContext, createScript, runInContext, runInNewContext, runInThisContext, isContext, compileFunction,
  measureMemory: refusal('vm.measureMemory'),
  constants: Object.freeze({ __proto__: null, USE_MAIN_CONTEXT_DEFAULT_LOADER, DONT_CONTEXTIFY }),
};

if (internalBinding('options').get('--experimental-vm-modules')) {
  for (const name of ['Module', 'SourceTextModule', 'SyntheticModule']) module.exports[name] = refusal(`vm.${name}`);
}
