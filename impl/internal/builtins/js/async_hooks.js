// node:async_hooks: the async context and what is built on it. There are no hooks on the life of a resource.
// A context is a Map from each storage to its store, or undefined. Entering a store makes a new one.

const { ObjectDefineProperty, ObjectIs, ReflectApply, SafeMap } = primordials;
const { has } = internalBinding('release');
const { currentContext, enterContext, trackContexts } = require('internal/tasks');
const { standIn } = require('internal/unsupported');
const { validateFunction, validateInteger, validateObject, validateString } = require('internal/validators');

const STORES_STAY = has('StoresStayOnResources');
const DISABLES_WHOLLY = has('DisableReachesCallbacks');

let lastId = 1;

class AsyncResource {
  #id = ++lastId;
  #trigger;
  #context = currentContext();

  constructor(type, options = undefined) {
    validateString(type, 'type');
    this.#trigger = (typeof options === 'number' ? options : options?.triggerAsyncId) ?? 1;
    validateInteger(this.#trigger, 'triggerAsyncId', -1);
  }

  static bind(fn, type, thisArg) {
    return new AsyncResource(type || fn?.name || 'bound-anonymous-fn').bind(fn, thisArg);
  }

  runInAsyncScope(fn, thisArg, ...args) {
    const outer = currentContext();
    enterContext(this.#context);
    try {
      return ReflectApply(fn, thisArg, args);
    } finally {
      if (STORES_STAY) this.#context = currentContext();
      enterContext(outer);
    }
  }

  bind(fn, thisArg) {
    validateFunction(fn, 'fn');
    const resource = this;
    function bound(...args) { return resource.runInAsyncScope(fn, thisArg === undefined ? this : thisArg, ...args); }
    return ObjectDefineProperty(bound, 'length', { value: fn.length });
  }

  emitDestroy() { return this; }

  asyncId() { return this.#id; }

  triggerAsyncId() { return this.#trigger; }
}

class AsyncLocalStorage {
  #fallback;
  #name;
  #disabled = false;

  constructor(options = {}) {
    trackContexts();
    if (!has('StorageOptions')) return;
    validateObject(options, 'options');
    this.#fallback = options.defaultValue;
    this.#name = options.name === undefined ? '' : `${options.name}`;
  }

  static bind(fn) { return AsyncResource.bind(fn); }

  static snapshot() { return AsyncResource.bind((fn, ...args) => fn(...args)); }

  get name() { return this.#name; }

  disable() {
    if (DISABLES_WHOLLY) this.#disabled = true;
    else currentContext()?.delete(this);
  }

  enterWith(store) {
    this.#disabled = false;
    this.#enter(store);
  }

  #enter(store) {
    const context = new SafeMap();
    currentContext()?.forEach((value, key) => context.set(key, value));
    enterContext(context.set(this, store));
  }

  run(store, fn, ...args) {
    const outer = this.getStore();
    if (ObjectIs(store, outer)) return ReflectApply(fn, null, args);
    this.enterWith(store);
    try {
      return ReflectApply(fn, null, args);
    } finally {
      this.#enter(outer);
    }
  }

  exit(fn, ...args) {
    if (!DISABLES_WHOLLY) return this.run(undefined, fn, ...args);
    const outer = this.getStore();
    this.#enter(undefined);
    try {
      return ReflectApply(fn, null, args);
    } finally {
      if (this.getStore() === undefined) this.#enter(outer);
    }
  }

  getStore() {
    const context = currentContext();
    return !this.#disabled && context?.has(this) ? context.get(this) : this.#fallback;
  }

  withScope(store) {
    const outer = this.getStore();
    let open = true;
    const dispose = () => {
      if (open) this.#enter(outer);
      open = false;
    };
    this.#enter(store);
    return { dispose, [Symbol.dispose]: dispose };
  }
}
if (!has('StorageOptions')) delete AsyncLocalStorage.prototype.name;
if (!has('StorageScopes')) delete AsyncLocalStorage.prototype.withScope;

module.exports = Object.assign(standIn('async_hooks'), { AsyncLocalStorage, AsyncResource });
