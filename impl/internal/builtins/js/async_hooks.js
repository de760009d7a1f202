// node:async_hooks: the async context and what is built on it. There are no hooks on the life of a resource.
// A context is a Map from each storage to its store, or undefined. Entering a store makes a new one.

const { ObjectDefineProperty, ReflectApply, SafeMap } = primordials;
const { has } = internalBinding('release');
const { currentContext, enterContext, trackContexts } = require('internal/tasks');
const { standIn } = require('internal/unsupported');
const { validateFunction, validateInteger, validateObject, validateString } = require('internal/validators');

let lastId = 1;

function runIn(context, fn, thisArg, args) {
  const outer = currentContext();
  enterContext(context);
  try {
    return ReflectApply(fn, thisArg, args);
  } finally {
    enterContext(outer);
  }
}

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

  runInAsyncScope(fn, thisArg, ...args) { return runIn(this.#context, fn, thisArg, args); }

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

function enterStore(storage, store) {
  const context = new SafeMap();
  currentContext()?.forEach((value, key) => context.set(key, value));
  enterContext(context.set(storage, store));
}

function runWith(storage, store, fn, args) {
  const outer = storage.getStore();
  enterStore(storage, store);
  try {
    return ReflectApply(fn, null, args);
  } finally {
    enterStore(storage, outer);
  }
}

class AsyncLocalStorage {
  #fallback;
  #name;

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

  disable() { currentContext()?.delete(this); }

  enterWith(store) { enterStore(this, store); }

  run(store, fn, ...args) { return runWith(this, store, fn, args); }

  exit(fn, ...args) { return runWith(this, undefined, fn, args); }

  getStore() {
    const context = currentContext();
    return context?.has(this) ? context.get(this) : this.#fallback;
  }

  withScope(store) {
    let leave = () => enterStore(this, outer);
    const outer = this.getStore();
    const dispose = () => {
      leave?.();
      leave = undefined;
    };
    enterStore(this, store);
    return { dispose, [Symbol.dispose]: dispose };
  }
}
if (!has('StorageOptions')) delete AsyncLocalStorage.prototype.name;
if (!has('StorageScopes')) delete AsyncLocalStorage.prototype.withScope;

module.exports = Object.assign(standIn('async_hooks'), { AsyncLocalStorage, AsyncResource });
