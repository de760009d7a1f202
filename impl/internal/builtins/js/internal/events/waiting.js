// Waiting for events with promises: events.once, events.on and events.addAbortListener.

const { abortError } = require('internal/abort_error');
const { invalidArgType } = require('internal/errors');
const { validateFunction, validateObject, validateSignal } = require('internal/validators');

// Subscriptions are listeners on emitters and event targets that end together.
class Subscriptions {
  #undo = [];

  add(source, name, listener) {
    if (typeof source?.on === 'function') {
      source.on(name, listener);
      this.#undo.push(() => source.removeListener(name, listener));
    } else if (typeof source?.addEventListener === 'function') {
      source.addEventListener(name, listener);
      this.#undo.push(() => source.removeEventListener(name, listener));
    } else {
      throw invalidArgType('emitter', 'EventEmitter', source);
    }
  }

  end() {
    this.#undo.splice(0).forEach((undo) => undo());
  }
}

// watch calls onEvent with each event's arguments, and onFailure for an 'error' event or an abort.
function watch(emitter, name, options, onEvent, onFailure) {
  validateObject(options, 'options');
  const { signal } = options;
  if (signal !== undefined) validateSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal);
  const subscriptions = new Subscriptions();
  subscriptions.add(emitter, name, (...args) => onEvent(args));
  if (name !== 'error' && typeof emitter.on === 'function') subscriptions.add(emitter, 'error', onFailure);
  if (signal) subscriptions.add(signal, 'abort', () => onFailure(abortError(signal)));
  return subscriptions;
}

async function once(emitter, name, options = {}) {
  return new Promise((resolve, reject) => {
    const ending = (settle) => (value) => {
      subscriptions.end();
      settle(value);
    };
    const subscriptions = watch(emitter, name, options, ending(resolve), ending(reject));
  });
}

function on(emitter, name, options = {}) {
  const unread = [];
  const readers = [];
  let failure;
  let open = true;
  const done = () => ({ value: undefined, done: true });

  function close() {
    open = false;
    subscriptions.end();
    readers.splice(0).forEach((reader) => reader.resolve(done()));
    return Promise.resolve(done());
  }
  function fail(error) {
    if (readers.length > 0) readers.shift().reject(error);
    else failure = { error };
    close();
  }
  function deliver(value) {
    if (readers.length > 0) readers.shift().resolve({ value, done: false });
    else unread.push(value);
  }
  function next() {
    if (unread.length > 0) return Promise.resolve({ value: unread.shift(), done: false });
    if (open) return new Promise((resolve, reject) => readers.push({ resolve, reject }));
    const last = failure ? Promise.reject(failure.error) : Promise.resolve(done());
    failure = undefined;
    return last;
  }

  const subscriptions = watch(emitter, name, options, deliver, fail);
  options.close?.forEach((closing) => subscriptions.add(emitter, closing, close));
  return { next, return: close, throw: fail, [Symbol.asyncIterator]() { return this; } };
}

function addAbortListener(signal, listener) {
  validateSignal(signal, 'signal');
  validateFunction(listener, 'listener');
  if (signal.aborted) require('internal/tasks').queueMicrotask(() => listener());
  else signal.addEventListener('abort', listener, { once: true });
  return { __proto__: null, [Symbol.dispose]: () => signal.removeEventListener('abort', listener) };
}

module.exports = { addAbortListener, on, once };
