// Mock functions and methods that record their calls.
const { invalidArgValue, unsupported } = require('internal/errors');
const { validateFunction } = require('internal/validators');

// Returns a function like `original`, with its record as `mock`. `undo` takes it out of wherever it was put.
function spy(original, implementation, times = Infinity, undo = undefined) {
  let calls = [];
  const once = new Map();
  const mock = {
    get calls() { return calls.slice(); },
    callCount: () => calls.length,
    resetCalls() { calls = []; },
    mockImplementation(fn) { implementation = fn; },
    mockImplementationOnce(fn, onCall = calls.length) { once.set(onCall, fn); },
    restore() {
      implementation = original;
      undo?.();
    },
  };
  function record(args, target, self, perform) {
    const fn = once.get(calls.length) ?? implementation;
    once.delete(calls.length);
    const call = { arguments: args, error: undefined, result: undefined, stack: new Error(), target, this: self };
    if (--times === 0) mock.restore();
    try {
      call.result = perform(fn);
      if (target) call.this = call.result;
      return call.result;
    } catch (error) {
      call.error = error;
      throw error;
    } finally {
      calls.push(call);
    }
  }
  return new Proxy(original, {
    apply: (_, self, args) => record(args, undefined, self, (fn) => Reflect.apply(fn, self, args)),
    construct: (target, args, newTarget) =>
      record(args, target, undefined, (fn) => Reflect.construct(fn, args, newTarget)),
    get: (target, key, receiver) => (key === 'mock' ? mock : Reflect.get(target, key, receiver)),
  });
}

function findDescriptor(object, name) {
  if (!object) return undefined;
  return Object.getOwnPropertyDescriptor(object, name) ?? findDescriptor(Object.getPrototypeOf(object), name);
}

class MockTracker {
  #spies = [];

  fn(...args) {
    const [original = function() {}, implementation = original] = args.filter((arg) => typeof arg === 'function');
    this.#spies.push(spy(original, implementation, args.at(-1)?.times));
    return this.#spies.at(-1);
  }

  method(object, name, implementation, options) {
    if (typeof implementation === 'object') [implementation, options] = [undefined, implementation];
    const slot = (options?.getter && 'get') || (options?.setter && 'set') || 'value';
    const descriptor = findDescriptor(object, name);
    const original = descriptor?.[slot];
    if (typeof original !== 'function') throw invalidArgValue('methodName', original, 'must be a method');
    validateFunction(implementation ??= original, 'implementation');
    const mocked = spy(original, implementation, options?.times, () => Object.defineProperty(object, name, descriptor));
    Object.defineProperty(object, name, { ...descriptor, [slot]: mocked });
    this.#spies.push(mocked);
    return mocked;
  }

  getter(object, name, implementation, options) {
    return this.method(object, name, implementation, { ...options, getter: true });
  }

  setter(object, name, implementation, options) {
    return this.method(object, name, implementation, { ...options, setter: true });
  }

  restoreAll() {
    for (const mocked of this.#spies.toReversed()) mocked.mock.restore();
  }

  reset() {
    this.restoreAll();
    this.#spies = [];
  }

  module() { throw unsupported('mock.module'); }

  property() { throw unsupported('mock.property'); }

  get timers() { throw unsupported('mock.timers'); }
}

module.exports = { MockTracker };
