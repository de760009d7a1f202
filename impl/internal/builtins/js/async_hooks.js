// node:async_hooks. gonode carries no context from one callback to the next, so hooks and entering a store are not
// supported. What remains lets packages load that create these objects up front.

const { refusal, standIn } = require('internal/unsupported');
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

class AsyncLocalStorage {
  // No store can have been entered.
  getStore() { return undefined; }
}
for (const name of ['run', 'enterWith', 'exit', 'disable']) {
  AsyncLocalStorage.prototype[name] = refusal(`AsyncLocalStorage.${name}`);
}

module.exports = Object.assign(standIn('async_hooks'), { AsyncLocalStorage, AsyncResource });
