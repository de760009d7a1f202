// Drives the generators that modules with top-level await and async generators are lowered to. Such a generator
// yields what it awaits. Every await here is one that ECMAScript prescribes, so promise jobs run in V8's order.
/* global intrinsics */
'use strict';

const {
  Generator, next, raise, finish, Function, Promise, Symbol, TypeError, toSource, closesSyncIterators, disposes,
  apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf,
} = intrinsics;

const isObject = (value) => (typeof value === 'object' && value !== null) || typeof value === 'function';
const describe = (value) => (isObject(value) ? typeof value : typeof value === 'symbol' ? 'symbol' : `${value}`);

function define(target, key, value, writable) {
  defineProperty(target, key, { __proto__: null, value, writable, configurable: true });
}

function checked(result) {
  if (!isObject(result)) throw new TypeError(`Iterator result ${describe(result)} is not an object`);
  return result;
}

async function runBody(generator) {
  let step = apply(next, generator, []);
  while (!step.done) {
    let method = next;
    let value;
    try {
      value = await step.value;
    } catch (error) {
      method = raise;
      value = error;
    }
    step = apply(method, generator, [value]);
  }
}

// Runs a module that has top-level await, and reports how it ended one job later.
async function executeModule(generator, settled) {
  try {
    await runBody(generator);
  } catch (error) {
    return settled(error);
  }
  return settled();
}

const missingThrow = () => new TypeError("The iterator does not provide a 'throw' method.");

// CreateAsyncFromSyncIterator.
function fromSync(iterator) {
  const syncNext = iterator.next;
  async function forward(name, args) {
    const method = name === 'next' ? syncNext : iterator[name];
    if (name !== 'next' && (method === undefined || method === null)) {
      if (name === 'return') return { value: args[0], done: true };
      if (!closesSyncIterators) throw args[0];
      iterator.return?.();
      throw missingThrow();
    }
    const { done, value } = checked(apply(method, iterator, args));
    try {
      return { value: await value, done: !!done };
    } catch (error) {
      try {
        if (closesSyncIterators && !done && name !== 'return') iterator.return?.();
      } catch {
        // The rejection wins.
      }
      throw error;
    }
  }
  return {
    next: (...args) => forward('next', args),
    throw: (...args) => forward('throw', args),
    return: (...args) => forward('return', args),
  };
}

// One run of "for await" or "yield*" over an iterable.
class Iteration {
  // Whether leaving the loop now has to close the iterator.
  open = false;
  value;
  iterator;
  next;

  constructor(iterable) {
    if (iterable === undefined || iterable === null) {
      throw new TypeError(`Cannot read properties of ${iterable} (reading 'Symbol(Symbol.asyncIterator)')`);
    }
    const own = iterable[Symbol.asyncIterator];
    const method = own ?? iterable[Symbol.iterator];
    if (typeof method !== 'function') throw new TypeError(`${describe(iterable)} is not async iterable`);
    const iterator = apply(method, iterable, []);
    if (!isObject(iterator)) throw new TypeError('Result of the Symbol.asyncIterator method is not an object');
    this.iterator = own ? iterator : fromSync(iterator);
    this.next = this.iterator.next;
  }

  * step() {
    this.open = false;
    const result = checked(yield apply(this.next, this.iterator, []));
    if (result.done) return false;
    this.value = result.value;
    this.open = true;
    return true;
  }

  * close() {
    if (!this.open) return;
    this.open = false;
    const method = this.iterator.return;
    if (method !== undefined && method !== null) checked(yield apply(method, this.iterator, []));
  }

  * abort(error) {
    try {
      yield* this.close();
    } catch {
      // The error that ended the loop wins.
    }
    throw error;
  }
}

// What a lowered async generator yields when it is not awaiting.
class Signal {
  #kind;
  value;

  constructor(kind, value) {
    this.#kind = kind;
    this.value = value;
  }

  static kindOf(value) {
    return isObject(value) && #kind in value ? value.#kind : 'await';
  }
}

// "yield*" in an async generator. It is resumed with the request itself, to pass on to the inner iterator.
function* delegate(iterable) {
  const iteration = new Iteration(iterable);
  const { iterator } = iteration;
  let request = { name: 'next', value: undefined };
  for (;;) {
    const { name, value } = request;
    const method = name === 'next' ? iteration.next : iterator[name];
    if (name !== 'next' && (method === undefined || method === null)) {
      if (name === 'return') yield new Signal('return', yield value);
      iteration.open = true;
      yield* iteration.close();
      throw missingThrow();
    }
    const result = checked(yield apply(method, iterator, [value]));
    if (!result.done) request = yield new Signal('delegate', result.value);
    else if (name === 'return') yield new Signal('return', result.value);
    else return result.value;
  }
}

// The generators above must work whatever a program does to the prototype of generators.
for (let i = 0, own = [delegate, Iteration.prototype.step, Iteration.prototype.close, Iteration.prototype.abort];
  i < own.length; i++) {
  own[i].prototype = { next, throw: raise, return: finish, [Symbol.iterator]() { return this; } };
}

const resumers = { next, throw: raise, return: finish };

// Answers an async generator's requests in order, until none is left.
async function serve(generator, queue) {
  for (; queue.first !== null; queue.first = queue.first.after) {
    let { name, value } = queue.first;
    // A value to return is awaited first, like one that the generator awaits.
    let kind = name === 'return' ? 'await' : 'resume';
    try {
      do {
        if (kind === 'await') {
          try {
            value = await value;
          } catch (error) {
            name = 'throw';
            value = error;
          }
        }
        const step = queue.delegating ?
          apply(next, generator, [{ name, value }]) : apply(resumers[name], generator, [value]);
        kind = step.done ? 'done' : Signal.kindOf(step.value);
        value = step.done || kind === 'await' ? step.value : step.value.value;
        name = kind === 'return' ? 'return' : 'next';
        queue.delegating = kind === 'delegate';
      } while (kind === 'await' || kind === 'return');
      queue.first.resolve({ value, done: kind === 'done' });
    } catch (error) {
      queue.delegating = false;
      queue.first.reject(error);
    }
  }
}

// A constructor that returns its argument lets a subclass add private fields to any object.
function Adopt(object) {
  return object;
}

class Requests extends Adopt {
  #queue = { first: null, last: null, delegating: false };

  static add(generator, name, value) {
    return new Promise((resolve, reject) => {
      if (!isObject(generator)) {
        throw new TypeError(`${name} method called on incompatible receiver ${describe(generator)}`);
      }
      const queue = (#queue in generator ? generator : new Requests(generator)).#queue;
      const request = { name, value, resolve, reject, after: null };
      const idle = queue.first === null;
      if (idle) queue.first = request;
      else queue.last.after = request;
      queue.last = request;
      if (idle) serve(generator, queue);
    });
  }
}

function createPrototype(parent, methods, tag) {
  const prototype = { __proto__: parent };
  const keys = ownKeys(methods);
  for (let i = 0; i < keys.length; i++) define(prototype, keys[i], methods[keys[i]], true);
  if (tag) define(prototype, Symbol.toStringTag, tag, false);
  return prototype;
}

const AsyncIteratorPrototype = createPrototype(getPrototypeOf({}), { [Symbol.asyncIterator]() { return this; } });
if (disposes) {
  const value = { async '[Symbol.asyncDispose]'() { await this.return?.(); } }['[Symbol.asyncDispose]'];
  defineProperty(AsyncIteratorPrototype, Symbol.asyncDispose, { value, writable: true, configurable: true });
}
const AsyncGeneratorPrototype = createPrototype(AsyncIteratorPrototype, {
  next(value) { return Requests.add(this, 'next', value); },
  return(value) { return Requests.add(this, 'return', value); },
  throw(value) { return Requests.add(this, 'throw', value); },
}, 'AsyncGenerator');
const AsyncGenerator = createPrototype(Function.prototype, {}, 'AsyncGeneratorFunction');

function AsyncGeneratorFunction(...parts) {
  return apply(intrinsics.createAsyncGenerator, new.target, parts);
}

setPrototypeOf(AsyncGeneratorFunction, Function);
defineProperty(AsyncGeneratorFunction, 'length', { __proto__: null, value: 1 });
defineProperty(AsyncGeneratorFunction, 'prototype', { __proto__: null, value: AsyncGenerator, writable: false });
define(AsyncGenerator, 'constructor', AsyncGeneratorFunction, false);
define(AsyncGenerator, 'prototype', AsyncGeneratorPrototype, false);
define(AsyncGeneratorPrototype, 'constructor', AsyncGenerator, false);

// Turns a lowered function into an async generator function.
function mark(fn, name) {
  setPrototypeOf(fn, AsyncGenerator);
  setPrototypeOf(fn.prototype, AsyncGeneratorPrototype);
  if (name) define(fn, 'name', name, false);
  return fn;
}

// Marks the lowered functions among an object's properties: generators whose source says otherwise.
function markMethods(object) {
  const keys = ownKeys(object);
  for (let i = 0; i < keys.length; i++) {
    const { value } = getOwnPropertyDescriptor(object, keys[i]);
    if (typeof value === 'function' && getPrototypeOf(value) === Generator && apply(toSource, value, [])[0] === 'a') {
      mark(value);
    }
  }
  return object;
}

// What the "using" declarations of one block have to dispose of.
class Resources {
  #last = null;
  #failure = null;
  #awaited = false;
  // An "await using" of null or undefined takes one await, unless another resource does.
  #owesAwait = false;
  value;

  add(value, isAsync) {
    let method;
    if (value !== undefined && value !== null) {
      if (!isObject(value)) throw new TypeError('An object is expected with `using` declarations');
      const own = isAsync ? value[Symbol.asyncDispose] : undefined;
      const found = own ?? value[Symbol.dispose];
      if (typeof found !== 'function') throw new TypeError('Symbol(Symbol.dispose) is not a function');
      method = isAsync && found !== own ? async () => { apply(found, value, []); } : found;
    }
    if (method !== undefined || isAsync) this.#last = { value, method, isAsync, before: this.#last };
    return this;
  }

  fail(error) {
    const message = 'An error was suppressed during disposal';
    if (this.#failure) error = new globalThis.SuppressedError(error, this.#failure.error, message);
    this.#failure = { error };
  }

  // Disposes until there is a value to await, and tells whether there is. At the end it throws what went wrong.
  next() {
    while (this.#last !== null && (this.#last.isAsync || !this.#owesAwait)) {
      const { value, method, isAsync, before } = this.#last;
      this.#last = before;
      this.#owesAwait ||= method === undefined && !this.#awaited;
      if (method === undefined) continue;
      try {
        this.value = apply(method, value, []);
        if (!isAsync) continue;
        this.#owesAwait = false;
        return this.#awaited = true;
      } catch (error) {
        this.fail(error);
      }
    }
    const owed = this.#owesAwait;
    this.#owesAwait = false;
    this.value = undefined;
    if (!owed && this.#failure) throw this.#failure.error;
    return owed;
  }
}

return {
  resources: () => new Resources(),
  executeModule, mark, markMethods, delegate,
  emit: (value) => new Signal('yield', value),
  iterate: (iterable) => new Iteration(iterable),
};
