// The chains of asynchronous hooks. This file runs in their own realm, and answers hooks_client.js.

const binding = internalBinding('esm');
const release = internalBinding('release');
const { coded, describeType, invalidArgType, invalidArgValue } = require('internal/errors');
const { validateObject, validateString } = require('internal/validators');
const { serialize, deserialize } = require('internal/thread/clone');
const graph = require('internal/modules/esm/graph');
const steps = require('internal/modules/esm/steps');
const checks = require('internal/modules/esm/hook_checks');

const isURL = (value) => typeof value === 'string' && require('internal/url').URL.canParse(value);

// The default load step leaves CommonJS to be read by its own loader.
function defaultLoad(url, { format, importAttributes, source }) {
  const loaded = steps.readModule(url, format, importAttributes, source);
  const bytes = loaded.format === 'commonjs' ? source : checks.toBytes(loaded.source);
  return { __proto__: null, format: loaded.format, responseURL: url, source: bytes };
}

// Each chain is oldest first. `url` is the specifier that the hook was registered by.
const chains = {
  resolve: [{ hook: steps.defaultResolve, url: 'node:internal/modules/esm/resolve' }],
  load: [{ hook: defaultLoad, url: 'node:internal/modules/esm/load' }],
};

const checkInput = {
  resolve: (specifier, name) => validateString(specifier, `${name} specifier`),
  load(url, name) {
    if (typeof url !== 'string') throw invalidArgType(`${name} url`, 'a URL string', url);
    if (!isURL(url)) throw invalidArgValue(`${name} url`, url, 'should be a URL string');
  },
};

let warnedOfAssertions = false;

// Hooks written for import assertions keep working.
function withAssertionsAlias(object) {
  const warn = () => {
    if (!warnedOfAssertions) process.emitWarning(coded('/import-assertions-alias').message, 'ExperimentalWarning');
    warnedOfAssertions = true;
  };
  return Object.defineProperty(object, 'importAssertions', {
    configurable: true,
    get() {
      warn();
      return this.importAttributes;
    },
    set(value) {
      warn();
      this.importAttributes = value;
    },
  });
}

// Runs a chain, newest hook first. Gives its result, and the name by which errors call the last hook to have run.
async function runChain(kind, input, context) {
  const chain = chains[kind].slice();
  const nextName = kind === 'resolve' ? 'nextResolve' : 'nextLoad';
  let finished = false;
  let shortCircuited = false;
  let name;
  withAssertionsAlias(context);
  const from = (index) => {
    const { hook, url } = chain[index];
    return Object.defineProperty(async (value, changes) => {
      name = `${url} '${kind}'`;
      const caller = `${name} hook's ${nextName}()`;
      checkInput[kind](value, caller);
      if (changes) validateObject(changes, `${caller} context`);
      finished ||= index === 0;
      const result = await hook(value, Object.assign(context, changes), index > 0 ? from(index - 1) : undefined);
      if (typeof result !== 'object' || result === null) {
        throw coded('ERR_INVALID_RETURN_VALUE', 'an object', caller, describeType(result));
      }
      shortCircuited ||= result.shortCircuit === true;
      return result;
    }, 'name', { value: nextName });
  };
  const result = await from(chain.length - 1)(input);
  if (!finished && !shortCircuited) throw coded('ERR_LOADER_CHAIN_INCOMPLETE', name);
  return { result, name };
}

async function resolve(specifier, parentURL, attributes) {
  const context = { conditions: binding.conditions.slice(), importAttributes: attributes ?? {}, parentURL };
  const { result, name } = await runChain('resolve', specifier, context);
  const { url, format, importAttributes } = Object.assign(withAssertionsAlias({}), result);
  if (!isURL(url)) throw checks.badProperty('a URL string', 'url', name, url);
  checks.checkAttributes(importAttributes, name);
  checks.checkFormat(format, name);
  return { url, format, importAttributes };
}

async function load(url, hint, attributes) {
  const context = { format: hint, importAttributes: attributes ?? {} };
  const { result: { format, source, responseURL }, name } = await runChain('load', url, context);
  if (responseURL !== undefined && !isURL(responseURL)) {
    throw checks.badProperty('undefined or a fully resolved URL string', 'responseURL', name, responseURL);
  }
  checks.checkFormat(format, name);
  if (!checks.isNullish(source)) checks.checkSource(source, name);
  const moved = release.has('HookMovesModule') ? responseURL : undefined;
  return { format, source, responseURL: moved, foreign: !checks.isNullish(source) };
}

function resolveNow(specifier, parentURL) {
  if (!release.has('HooksThreadRequiresGraphs')) throw coded('ERR_METHOD_NOT_IMPLEMENTED', 'resolveSync()');
  return steps.defaultResolve(specifier, { parentURL });
}

// Imports in this realm go through the hooks registered so far, except those that cannot wait for them.
const ownHooks = {
  resolve: (specifier, parentURL, attributes, mayWait) =>
    (mayWait ? resolve(specifier, parentURL, attributes) : resolveNow(specifier, parentURL)),
  load: (url, format, attributes, mayWait) => (mayWait ? load : steps.readModule)(url, format, attributes),
};

async function register(url, parentURL, data) {
  const { initialize, resolve: resolveHook, load: loadHook } = await graph.importModule(url, parentURL);
  if (resolveHook) chains.resolve.push({ hook: resolveHook, url });
  if (loadHook) chains.load.push({ hook: loadHook, url });
  await initialize?.(data);
}

// The thread has no script, only the --require preloads.
function start() {
  steps.hooks.async = ownHooks;
  require('internal/modules/cjs/loader').Module._preloadModules(internalBinding('options').get('--require'));
}

const methods = { register, resolve, load };

async function answer(question, reply) {
  const { method, args } = deserialize(question);
  try {
    reply(serialize({ failed: false, value: await methods[method](...args) }));
  } catch (error) {
    reply(serialize({ failed: true, value: require('internal/thread/thrown').describe(error) }));
  }
}

module.exports = { start, answer, register };
