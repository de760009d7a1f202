// The language's built-ins that goja lacks. language.go installs them by release.

function tag(type) {
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: type.name, configurable: true });
}

function alias(type, key, name) {
  Object.defineProperty(type.prototype, key, Object.getOwnPropertyDescriptor(type.prototype, name));
}

function checkWeak(value, message) {
  if (Object(value) === value || (typeof value === 'symbol' && Symbol.keyFor(value) === undefined)) return;
  throw new TypeError(message);
}

const checkToken = (token) => checkWeak(token, `Invalid unregisterToken ('${String(token)}')`);

function checkCallable(value, shown = value) {
  if (typeof value !== 'function') throw new TypeError(`${String(shown)} is not a function`);
  return value;
}

// The specification never requires a target to be collected, and these two classes let none be.
class WeakRef {
  #target;

  constructor(target) {
    checkWeak(target, 'WeakRef: invalid target');
    this.#target = target;
  }

  deref() {
    return this.#target;
  }
}

class FinalizationRegistry {
  #tokens = new WeakSet();

  constructor(cleanup) {
    if (typeof cleanup !== 'function') throw new TypeError('FinalizationRegistry: cleanup must be callable');
  }

  register(target, held, token = undefined) {
    const tokens = this.#tokens;
    checkWeak(target, 'FinalizationRegistry.prototype.register: invalid target');
    if (target === held) {
      throw new TypeError('FinalizationRegistry.prototype.register: target and holdings must not be same');
    }
    if (token === undefined) return;
    checkToken(token);
    tokens.add(token);
  }

  unregister(token) {
    checkToken(token);
    return this.#tokens.delete(token);
  }
}

const hidden = (value) => ({ value, writable: true, configurable: true });

function SuppressedError(error, suppressed, message) {
  const self = Reflect.construct(Error, [message], new.target ?? SuppressedError);
  return Object.defineProperties(self, { error: hidden(error), suppressed: hidden(suppressed) });
}
Object.defineProperty(Object.setPrototypeOf(SuppressedError, Error), 'prototype', {
  value: Object.create(Error.prototype,
    { constructor: hidden(SuppressedError), message: hidden(''), name: hidden('SuppressedError') }),
  writable: false,
});

// What the two stacks share: the actions still to run, which are null once they have been taken.
class Disposal {
  actions = [];
  failures = [];

  constructor(owner) {
    this.owner = owner;
  }

  pending(method) {
    if (this.actions) return this.actions;
    throw new ReferenceError(`Cannot call ${this.owner}.prototype.${method} on an already-disposed DisposableStack`);
  }

  use(value, key) {
    const actions = this.pending('use');
    if (value !== null && value !== undefined) {
      const dispose = checkCallable(value[key] ?? value[Symbol.dispose], key);
      actions.push(() => dispose.call(value));
    } else {
      actions.push(() => {}); // It is awaited all the same.
    }
    return value;
  }

  adopt(value, dispose) {
    this.pending('adopt').push(checkCallable(dispose).bind(undefined, value));
    return value;
  }

  take() {
    const actions = this.actions ?? [];
    this.actions = null;
    return actions;
  }

  report() {
    if (this.failures.length === 0) return;
    const message = 'An error was suppressed during disposal';
    throw this.failures.splice(0).reduce((earlier, later) => new SuppressedError(later, earlier, message));
  }
}

class DisposableStack {
  #disposal = new Disposal('DisposableStack');

  get disposed() { return this.#disposal.actions === null; }
  use(value) { return this.#disposal.use(value, Symbol.dispose); }
  adopt(value, dispose) { return this.#disposal.adopt(value, dispose); }
  defer(dispose) { this.#disposal.pending('defer').push(checkCallable(dispose)); }

  move() {
    this.#disposal.pending('move');
    const moved = new DisposableStack();
    moved.#disposal.actions = this.#disposal.take();
    return moved;
  }

  dispose() {
    for (const action of this.#disposal.take().reverse()) {
      try {
        action();
      } catch (error) {
        this.#disposal.failures.push(error);
      }
    }
    this.#disposal.report();
  }
}

class AsyncDisposableStack {
  #disposal = new Disposal('AsyncDisposableStack');

  get disposed() { return this.#disposal.actions === null; }
  use(value) { return this.#disposal.use(value, Symbol.asyncDispose); }
  adopt(value, dispose) { return this.#disposal.adopt(value, dispose); }
  defer(dispose) { this.#disposal.pending('defer').push(checkCallable(dispose)); }

  move() {
    this.#disposal.pending('move');
    const moved = new AsyncDisposableStack();
    moved.#disposal.actions = this.#disposal.take();
    return moved;
  }

  async disposeAsync() {
    for (const action of this.#disposal.take().reverse()) {
      try {
        await action();
      } catch (error) {
        this.#disposal.failures.push(error);
      }
    }
    this.#disposal.report();
  }
}

[WeakRef, FinalizationRegistry, DisposableStack, AsyncDisposableStack].forEach(tag);
alias(DisposableStack, Symbol.dispose, 'dispose');
alias(AsyncDisposableStack, Symbol.asyncDispose, 'disposeAsync');

const put = (object, key, value) =>
  Reflect.defineProperty(object, key, { __proto__: null, value, writable: true, enumerable: true, configurable: true });

// Array.fromAsync, with its receiver first.
async function fromAsync(Type, items, map, receiver) {
  if (map !== undefined) checkCallable(map);
  const iterate = items[Symbol.asyncIterator] ?? undefined;
  const iterateNow = iterate === undefined ? items[Symbol.iterator] ?? undefined : undefined;
  const size = (iterate ?? iterateNow) === undefined ? [Math.max(0, Math.trunc(+items.length) || 0)] : [];
  const result = Reflect.construct(isConstructor(Type) ? Type : Array, size);
  let length = 0;
  const add = (value) => Object.defineProperty(result, length++, { ...hidden(value), enumerable: true });
  if (size.length > 0) {
    while (length < size[0]) add(map ? await map.call(receiver, await items[length], length) : await items[length]);
  } else {
    const iterable = { [iterate === undefined ? Symbol.iterator : Symbol.asyncIterator]: () =>
      checkCallable(iterate ?? iterateNow).call(items) };
    for await (const item of iterable) add(map ? await map.call(receiver, item, length) : item);
  }
  result.length = length;
  return result;
}

function isConstructor(value) {
  try {
    return Boolean(Reflect.construct(Object, [], value));
  } catch {
    return false;
  }
}

// Walks what JSON.parse has read. `sources` has its shape, with [text, value] for each primitive, if the release tells
// a reviver of those.
function revive(parsed, reviver, sources) {
  function walk(holder, key, source) {
    const value = holder[key];
    const context = {};
    if (Object(value) === value) {
      const keys = Array.isArray(value) ? Object.keys(Array.from({ length: value.length })) : Object.keys(value);
      for (let i = 0; i < keys.length; i++) {
        const revived = walk(value, keys[i], source?.[keys[i]]);
        if (revived === undefined) Reflect.deleteProperty(value, keys[i]);
        else put(value, keys[i], revived);
      }
    } else if (typeof source?.[0] === 'string' && Object.is(source[1], value)) {
      put(context, 'source', source[0]);
    }
    return Reflect.apply(reviver, holder, sources ? [key, value, context] : [key, value]);
  }
  return walk({ '': parsed }, '', sources);
}

// The ** operator on other values than numbers. Negating twice makes a number or a BigInt of them, and **= is goja's.
function power(base, exponent) {
  const operands = [-(-base), -(-exponent)];
  if (typeof operands[0] === 'number' && typeof operands[1] === 'number') return operands[0] ** operands[1];
  const isHuge = typeof operands[0] === typeof operands[1] && (operands[0] > 1 || operands[0] < -1) &&
    (operands[0].toString(2).length - 1) * Number(operands[1]) > 2 ** 30;
  if (isHuge) throw new RangeError('Maximum BigInt size exceeded');
  return operands[0] **= operands[1];
}

module.exports = {
  AsyncDisposableStack, DisposableStack, FinalizationRegistry, SuppressedError, WeakRef,
  assign: Object.assign, fromAsync, power, put, revive,
};
