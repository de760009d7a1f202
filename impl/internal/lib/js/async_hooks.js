// node:async_hooks. Hooks and AsyncLocalStorage are not supported, so there is never a context to restore, and an
// AsyncResource has only to call the functions that it is given.

const { validateFunction, validateString } = require('internal/validators');

let lastId = 1;

class AsyncResource {
  #id = ++lastId;

  constructor(type) { validateString(type, 'type'); }

  static bind(fn, type, thisArg) { return new AsyncResource(type || 'bound-anonymous-fn').bind(fn, thisArg); }

  runInAsyncScope(fn, thisArg, ...args) { return Reflect.apply(fn, thisArg, args); }

  bind(fn, thisArg) {
    validateFunction(fn, 'fn');
    const resource = this;
    function bound(...args) { return resource.runInAsyncScope(fn, thisArg === undefined ? this : thisArg, ...args); }
    return Object.defineProperty(bound, 'length', { value: fn.length });
  }

  emitDestroy() { return this; }

  asyncId() { return this.#id; }
}

module.exports = Object.assign(require('internal/unsupported').standIn('async_hooks'), { AsyncResource });
