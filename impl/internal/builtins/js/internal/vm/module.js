// vm.Module, vm.SourceTextModule and vm.SyntheticModule.
const { coded, invalidArgType, invalidArgValue } = require('internal/errors');
const { validateArray, validateFunction, validateObject, validateString } = require('internal/validators');
const { Code, cacheFor, execute, readRunOptions, rejectsCache, warnOnce } = require('internal/vm/code');
const { contexts, main } = require('internal/vm/context');
const { kInspect } = require('internal/webidl');
const { has } = internalBinding('release');
const records = internalBinding('vm').records();

// A state has the record and its Context. `failure` and `linking` overrule the record's status, and `given` says that
// it has its dependencies.
const states = new WeakMap();

function stateOf(module, name = 'Module') {
  if (!states.has(module)) throw coded('ERR_INVALID_THIS', name);
  return states.get(module);
}

function statusOf({ failure, linking, record }) {
  if (failure !== undefined) return 'errored';
  return linking ? 'linking' : records.status(record);
}

const errorOf = ({ failure, record }) => (failure === undefined ? records.exception(record) : failure.error);

function expectStatus(state, allowed, complaint) {
  if (!allowed.includes(statusOf(state))) throw coded('ERR_VM_MODULE_STATUS', complaint);
}

function dependencyOf(state, module) {
  if (!states.has(module)) throw coded('ERR_VM_MODULE_NOT_MODULE');
  if (states.get(module).context !== state.context) throw coded('ERR_VM_MODULE_DIFFERENT_CONTEXT');
  return states.get(module);
}

function give(state, dependencies) {
  records.link(state.record, dependencies.map(({ record }) => record));
  state.given = true;
}

async function linkGraph(state, linker) {
  state.linking = true;
  try {
    give(state, await Promise.all(state.requests.map(async ({ specifier, attributes }) => {
      const dependency = dependencyOf(state, await linker(specifier, state.module, { attributes, assert: attributes }));
      if (statusOf(dependency) === 'errored') {
        const failure = coded('ERR_VM_MODULE_LINK_FAILURE', specifier, 'resolved to an errored module');
        throw Object.assign(failure, { cause: errorOf(dependency) });
      }
      if (statusOf(dependency) === 'unlinked' && !dependency.given) await linkGraph(dependency, linker);
      return dependency;
    })));
  } catch (error) {
    state.failure = { error };
    throw error;
  } finally {
    state.linking = false;
  }
}

class Module {
  constructor({ context: sandbox, identifier } = {}) {
    warnOnce('VM Modules');
    if (new.target === Module) throw new TypeError('Module is not a constructor');
    if (sandbox !== undefined) validateObject(sandbox, 'context');
    const context = sandbox === undefined ? main : contexts.get(sandbox);
    if (context === undefined) throw invalidArgType('options.context', 'vm.Context', sandbox);
    if (identifier !== undefined) validateString(identifier, 'options.identifier');
    states.set(this, { module: this, context, sandbox, identifier: identifier ?? `vm:module(${context.unnamed++})` });
  }

  get identifier() { return stateOf(this).identifier; }

  get context() { return stateOf(this).sandbox; }

  get namespace() {
    const { record } = stateOf(this);
    if (records.status(record) === 'unlinked') throw coded('ERR_VM_MODULE_STATUS', 'must not be unlinked or linking');
    return records.namespace(record);
  }

  get status() { return statusOf(stateOf(this)); }

  get error() {
    expectStatus(stateOf(this), ['errored'], 'must be errored');
    return errorOf(stateOf(this));
  }

  async link(linker) {
    const state = stateOf(this);
    validateFunction(linker, 'linker');
    if (statusOf(state) === 'linked') throw coded('ERR_VM_MODULE_ALREADY_LINKED');
    expectStatus(state, ['unlinked'], 'must be unlinked');
    await linkGraph(state, linker);
    records.instantiate(state.record);
  }

  evaluate(options = {}) {
    try {
      const state = stateOf(this);
      const { timeout } = readRunOptions(options);
      expectStatus(state, ['linked', 'evaluated', 'errored'], 'must be one of linked, evaluated, or errored');
      if (state.failure !== undefined) throw state.failure.error;
      return execute(() => state.context.settle(state.context.outside(records.evaluate(state.record))), { timeout });
    } catch (error) {
      // A timeout leaves the record in the middle of its evaluation.
      if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') states.get(this).failure = { error };
      return Promise.reject(error);
    }
  }

  [kInspect](depth, options) {
    const state = stateOf(this);
    if (depth !== null && depth < 0) return options.stylize(`[${this.constructor.name}]`, 'special');
    const fields = { status: statusOf(state), identifier: state.identifier, context: state.sandbox };
    const { [this.constructor.name]: Named } = { [this.constructor.name]: class {} };
    return require('internal/util/inspect').inspect(Object.assign(new Named(), fields), { ...options, depth });
  }
}

const frozen = (fields) => Object.freeze({ __proto__: null, ...fields });

class SourceTextModule extends Module {
  constructor(sourceText, options = {}) {
    validateString(sourceText, 'sourceText');
    validateObject(options, 'options');
    const { initializeImportMeta, cachedData } = options;
    if (initializeImportMeta !== undefined) validateFunction(initializeImportMeta, 'options.initializeImportMeta');
    const rejected = cachedData !== undefined && rejectsCache(sourceText, cachedData);
    super(options);
    const state = states.get(this);
    const code = new Code(sourceText, 'module', { ...options, filename: state.identifier });
    if (rejected) throw coded('ERR_VM_MODULE_CACHED_DATA_REJECTED');
    code.owner = this;
    state.text = sourceText;
    const initialise = (meta) => initializeImportMeta?.(meta, this);
    state.record = state.context.controls.newModule(state.context.admit(code), initialise);
    state.requests = Object.freeze(records.requests(state.record).map(([specifier, attributes, forSource]) => frozen({
      specifier, attributes: frozen(attributes),
      ...has('SourcePhaseImports') && { phase: forSource ? 'source' : 'evaluation' },
    })));
    state.specifiers = Object.freeze(state.requests.map(({ specifier }) => specifier));
  }

  linkRequests(modules) {
    const state = stateOf(this, 'SourceTextModule');
    expectStatus(state, ['unlinked'], 'must be unlinked');
    validateArray(modules, 'modules');
    const dependencies = modules.map((module) => dependencyOf(state, module));
    if (modules.length !== state.requests.length) {
      throw coded('ERR_MODULE_LINK_MISMATCH');
    }
    // The two phases of a request are one module.
    const keys = state.requests.map(({ specifier, attributes }) => JSON.stringify([specifier, attributes]));
    const first = new Map(keys.map((key, i) => [key, i]).reverse());
    const at = keys.findIndex((key, i) => modules[first.get(key)] !== modules[i]);
    if (at >= 0) throw coded('ERR_MODULE_LINK_MISMATCH/phases', state.specifiers[at], at, first.get(keys[at]));
    give(state, dependencies);
  }

  instantiate() {
    const state = stateOf(this, 'SourceTextModule');
    expectStatus(state, ['unlinked'], 'must be unlinked');
    if (!state.given) throw coded('ERR_VM_MODULE_LINK_FAILURE/unlinked');
    records.instantiate(state.record);
  }

  get dependencySpecifiers() { return stateOf(this, 'SourceTextModule').specifiers; }

  get moduleRequests() { return stateOf(this, 'SourceTextModule').requests; }

  hasAsyncGraph() {
    const { record } = stateOf(this, 'SourceTextModule');
    if (records.status(record) === 'unlinked') throw coded('ERR_MODULE_NOT_INSTANTIATED');
    return records.isAsync(record);
  }

  hasTopLevelAwait() { return records.awaits(stateOf(this, 'SourceTextModule').record); }

  createCachedData() {
    const state = stateOf(this, 'SourceTextModule');
    if (!/link/.test(statusOf(state))) throw coded('ERR_VM_MODULE_CANNOT_CREATE_CACHED_DATA');
    return cacheFor(state.text);
  }
}

class SyntheticModule extends Module {
  constructor(exportNames, evaluateCallback, options = {}) {
    if (!Array.isArray(exportNames) || exportNames.some((name) => typeof name !== 'string')) {
      throw invalidArgType('exportNames', 'Array of unique strings', exportNames);
    }
    const names = new Set();
    for (const name of exportNames) {
      if (names.has(name)) throw invalidArgValue(`exportNames.${name}`, name, 'is duplicated');
      names.add(name);
    }
    validateFunction(evaluateCallback, 'evaluateCallback');
    validateObject(options, 'options');
    super(options);
    const state = Object.assign(states.get(this), { names, requests: [] });
    const evaluate = () => evaluateCallback.call(this);
    state.record = state.context.controls.newSynthetic(state.identifier, exportNames, evaluate);
    if (has('ModuleRequests')) records.instantiate(state.record);
  }

  link() { stateOf(this, 'SyntheticModule'); }

  setExport(name, value) {
    const { names, record } = stateOf(this, 'SyntheticModule');
    validateString(name, 'name');
    if (records.status(record) === 'unlinked') throw coded('ERR_VM_MODULE_STATUS', 'must be linked');
    if (!names.has(name)) throw new ReferenceError(`Export '${name}' is not defined in module`);
    records.setExport(record, name, value);
  }
}

if (!has('ModuleRequests')) {
  for (const name of ['linkRequests', 'instantiate', 'moduleRequests']) delete SourceTextModule.prototype[name];
  delete SyntheticModule.prototype.link;
}
if (!has('ModulesTellOfAwait')) {
  for (const name of ['hasAsyncGraph', 'hasTopLevelAwait']) delete SourceTextModule.prototype[name];
}

// What import() gives for the module that its callback returned.
function importedFrom(module, forSource) {
  if (!states.has(module)) throw coded('ERR_VM_MODULE_NOT_MODULE');
  if (module.status === 'errored') throw module.error;
  if (forSource) throw coded('ERR_SOURCE_PHASE_NOT_DEFINED', module.identifier);
  return module.namespace;
}

module.exports = { Module, SourceTextModule, SyntheticModule, importedFrom };
