// The JavaScript side of package gonode: what a Go program asks of its runtime.
const { Error, PromisePrototypeThen, PromiseResolve, ReflectApply, String } = primordials;
const { absolute } = internalBinding('cjs');
const { Module } = require('internal/modules/cjs/loader');

const here = () => absolute('[embedded]');

const actions = {
  requireModule: (id) => Module.createRequire(here())(id),
  importModule: (specifier) => require('internal/modules/esm/loader').importDynamically(here(), specifier, {}),
  get: (target, name) => target[name],
  call(target, name, ...args) {
    const fn = name === '' ? target : target[name];
    if (typeof fn !== 'function') throw new TypeError(`${name || 'the value'} is not a function`);
    return ReflectApply(fn, name === '' ? undefined : target, args);
  },
};

exports.settle = (fulfil, reject, action, args) => {
  try {
    const result = ReflectApply(actions[action], undefined, args);
    // Exports that happen to have a `then` are still the exports.
    if (action === 'requireModule') fulfil(result);
    else PromisePrototypeThen(PromiseResolve(result), fulfil, reject);
  } catch (error) {
    reject(error);
  }
};

exports.runFile = (entry) => Module.runMain(process.argv[1] = absolute(entry));

exports.runText = (source) => {
  process.argv.splice(1, 1);
  require('internal/main/eval_string').runSource(source, '[eval]');
};

exports.describe = (thrown) => {
  const facts = { name: '', code: '', message: 'a value that cannot be shown', stack: '', cause: undefined };
  try {
    if (!(thrown instanceof Error)) return { ...facts, message: require('internal/util/format').format(thrown) };
    for (const key of ['name', 'code', 'message', 'stack']) facts[key] = String(thrown[key] ?? '');
    facts.cause = thrown.value;
  } catch {
    // A getter threw: what was read so far stands.
  }
  return facts;
};
