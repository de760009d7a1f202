// Contexts. Each has the language's built-ins to itself (see package v8), and its global object shows a sandbox.
const {
  ObjectDefineProperty, PromisePrototypeThen, ReflectDefineProperty, ReflectOwnKeys, SafeMap, SafeSet, SafeWeakMap,
} = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');
const { Code, importFor } = require('internal/vm/code');
const { current, newContext, rescope } = internalBinding('vm');
const { has } = internalBinding('release');
const { deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, set, setPrototypeOf } = Reflect;

// V8's own console writes only to an inspector.
const CONSOLE = `debug error info log warn dir dirxml table trace group groupCollapsed groupEnd clear count countReset
  assert profile profileEnd time timeLog timeEnd timeStamp`.replace(/(\w+)/g, '$1() {},');

// The Context of each contextified object.
const contexts = new SafeWeakMap();

// The traps of a global object, besides has and get. What is written goes to the sandbox, and what is only declared
// to the original global object.
function trapsOver(sandbox, { global: original, declaring }) {
  const isReadOnly = (holder, key) => getOwnPropertyDescriptor(holder, key)?.writable === false;
  const agree = (target, key, descriptor) => {
    if (descriptor?.configurable === false) ReflectDefineProperty(target, key, descriptor);
    return descriptor;
  };
  const describe = (key) => getOwnPropertyDescriptor(sandbox, key) ?? getOwnPropertyDescriptor(original, key);
  return {
    getOwnPropertyDescriptor(target, key) {
      const seesVariables = declaring() && !has('ContextLetShadowsVar');
      const declared = seesVariables ? getOwnPropertyDescriptor(original, key) : undefined;
      return agree(target, key, declared ?? describe(key));
    },
    set(target, key, value) {
      if (declaring() && value === undefined) return true;
      if (isReadOnly(original, key) || isReadOnly(sandbox, key)) return false;
      const isAccessor = getOwnPropertyDescriptor(sandbox, key)?.set !== undefined;
      // A sandbox that refuses leaves the value with the context.
      return set(sandbox, key, value) || isAccessor || set(original, key, value);
    },
    defineProperty(target, key, descriptor) {
      const shown = declaring() ? original : sandbox;
      if (isReadOnly(original, key) && !getOwnPropertyDescriptor(original, key).configurable) {
        return ReflectDefineProperty(original, key, descriptor) && !!agree(target, key, describe(key));
      }
      const holder = ReflectDefineProperty(shown, key, descriptor) ? shown : original;
      if (holder !== shown && (key in sandbox || !ReflectDefineProperty(original, key, descriptor))) return false;
      return !!agree(target, key, getOwnPropertyDescriptor(holder, key));
    },
    deleteProperty: (target, key) => deleteProperty(sandbox, key) && deleteProperty(original, key),
    ownKeys: () => [...new SafeSet([...ReflectOwnKeys(original), ...ReflectOwnKeys(sandbox)])],
    getPrototypeOf: () => getPrototypeOf(original),
    setPrototypeOf: (target, prototype) => setPrototypeOf(original, prototype),
    preventExtensions() { throw new TypeError('Cannot prevent extensions'); },
  };
}

// Gives a context what V8 has and goja has not.
function furnish(controls, wasm) {
  const provide = (name, compute) => defineLazy(controls.global, name, compute, false);
  provide('console', () => controls.run(new Code(`({ ${CONSOLE} })`, 'script', {}, '').compiled));
  provide('Intl', () => controls.require('internal/intl').Intl);
  provide('Atomics', () => controls.require('internal/thread/shared').Atomics);
  provide('SharedArrayBuffer', () => controls.require('internal/thread/shared').SharedArrayBuffer);
  provide('WebAssembly', () =>
    ObjectDefineProperty(controls.require('internal/wasm'), 'compiles', { value: wasm }).WebAssembly);
  if (internalBinding('options').get('--experimental-shadow-realm')) {
    provide('ShadowRealm', () => controls.require('internal/vm/shadow_realm').ShadowRealm);
  }
}

class Context {
  // What has run here and may import, by its id.
  #importers = new SafeMap();
  #keepsJobs;
  // How many modules were made without an identifier.
  unnamed = 0;

  // `importer` stands for evaluated code that no script called. Without one, that uses the context's own loader.
  constructor(controls, keepsJobs, importer) {
    this.controls = controls;
    this.#keepsJobs = keepsJobs;
    const serve = (id, ...request) => importFor(id === null ? importer : this.#importers.get(id), ...request);
    controls.onImport(serve, importer !== undefined);
  }

  // Without a sandbox, the global object is an ordinary one.
  static create(sandbox, { strings = true, wasm = true, keepsJobs = false, importer }) {
    const controls = newContext(keepsJobs);
    const context = new Context(controls, keepsJobs, importer);
    furnish(controls, wasm);
    if (!strings) controls.forbidEval();
    context.global = controls.intercept(sandbox, sandbox && trapsOver(sandbox, controls));
    context.sandbox = sandbox ?? context.global;
    contexts.set(context.sandbox, context);
    return context;
  }

  admit(code) {
    if (code.id !== '') this.#importers.set(code.id, code);
    return code.compiled;
  }

  run(code) { return this.controls.run(this.admit(code)); }

  // Passes on the result of some code, once the context's own jobs have run.
  settle(result) {
    if (this.#keepsJobs) this.controls.runJobs();
    return result;
  }

  // Gives a promise that does not need the context's own jobs to be waited for.
  outside(promise) {
    if (!this.#keepsJobs) return promise;
    return new Promise((resolve, reject) => { PromisePrototypeThen(promise, resolve, reject); });
  }

  // Gives the function of some code, with the properties of some objects in front of the globals.
  runExtended(code, extensions) {
    const made = this.run(code);
    if (extensions.length > 0) {
      const text = `(function () { ${extensions.map((_, i) => `with (this[${i}]) `).join('')}return function () {}; })`;
      rescope(made, this.run(new Code(text, 'script', {}, '')).call(extensions));
    }
    return made;
  }
}

module.exports = { Context, contexts, main: new Context(current, false) };
