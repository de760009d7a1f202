// What every stream shares: the Stream class with its old-style pipe, and the life cycle from construct to close.
// The stream classes are plain functions, because older code inherits with `Readable.call(this)`.
const EventEmitter = require('events');
const { coded, invalidArgValue } = require('internal/errors');

// A duplex stream has two states but one life, kept under this key.
const kLife = Symbol('life');

const defaultMarks = { bytes: internalBinding('release').has('LargeStreamBuffers') ? 65536 : 16384, objects: 16 };

function inherit(Child, Parent) {
  Object.setPrototypeOf(Child, Parent);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
}

// Copies methods and accessors as they are, where Object.assign would call the getters.
function define(target, members) {
  for (const key of Reflect.ownKeys(members)) {
    const descriptor = Object.getOwnPropertyDescriptor(members, key);
    Object.defineProperty(target, key, { ...descriptor, enumerable: 'value' in descriptor });
  }
}

function Stream(options) {
  EventEmitter.call(this, options);
}
inherit(Stream, EventEmitter);

// For streams that only emit 'data' and 'end'. Readable has its own.
Stream.prototype.pipe = function pipe(destination, options) {
  const links = [
    [this, 'data', (chunk) => destination.writable && destination.write(chunk) === false && this.pause?.()],
    [destination, 'drain', () => this.readable && this.resume?.()],
    [this, 'end', () => finish('end')],
    [this, 'close', () => finish('destroy')],
    [destination, 'close', unlink],
  ];
  function unlink() {
    for (const [emitter, event, listener] of links) emitter.removeListener(event, listener);
  }
  function finish(method) {
    unlink();
    if (options?.end !== false && !destination._isStdio) destination[method]?.();
  }
  for (const [emitter, event, listener] of links) emitter.on(event, listener);
  destination.emit('pipe', this);
  return destination;
};

// One side of a stream. Published packages read these fields through _readableState and _writableState.
class State {
  constructor(stream, options, side) {
    Object.defineProperty(this, kLife, { value: stream[kLife] });
    this.objectMode = Boolean(options?.objectMode || options?.[`${side}ObjectMode`]);
    const name = (options?.highWaterMark ?? null) === null ? `${side}HighWaterMark` : 'highWaterMark';
    this.highWaterMark = options?.[name] ?? defaultMarks[this.objectMode ? 'objects' : 'bytes'];
    if (!Number.isInteger(this.highWaterMark) || this.highWaterMark < 0) {
      throw invalidArgValue(`options.${name}`, this.highWaterMark);
    }
    this.defaultEncoding = options?.defaultEncoding ?? 'utf8';
    this.length = 0;
    this.ended = false;
  }
}
for (const name of ['destroyed', 'closed', 'closeEmitted', 'errored', 'errorEmitted', 'autoDestroy', 'emitClose']) {
  Object.defineProperty(State.prototype, name, {
    get() { return this[kLife][name]; },
    set(value) { this[kLife][name] = value; },
  });
}

// Gives a stream its life, and adopts the functions in `options` as _read, _write and so on.
function beginLife(stream, options, hooks) {
  for (const name of [...hooks, 'destroy', 'construct']) {
    if (typeof options?.[name] === 'function') stream[`_${name}`] = options[name];
  }
  if (Object.hasOwn(stream, kLife)) return;
  Stream.call(stream, options);
  const life = {
    destroyed: false,
    closed: false,
    closeEmitted: false,
    errored: null,
    errorEmitted: false,
    autoDestroy: options?.autoDestroy !== false,
    emitClose: options?.emitClose !== false,
    waiting: null, // while _construct runs: what to do afterwards
  };
  Object.defineProperty(stream, kLife, { value: life });
  if (typeof stream._construct === 'function') {
    life.waiting = [];
    process.nextTick(construct, stream);
  }
  if (options?.signal) process.nextTick(addAbortSignal, options.signal, stream);
}

function construct(stream) {
  const life = stream[kLife];
  callHook(stream, '_construct', [], (error) => process.nextTick(() => {
    const { waiting } = life;
    life.waiting = null;
    if (error && life.destroyed) life.errored ??= error;
    else if (error) fail(stream, error);
    for (const resume of waiting) resume();
  }));
}

// Calls a hook that takes a callback last. A throw counts as calling back with the error.
function callHook(stream, name, args, done) {
  let called = false;
  const callback = (error) => {
    if (called) return fail(stream, error ?? coded('ERR_MULTIPLE_CALLBACK'));
    called = true;
    return done(error);
  };
  try {
    stream[name](...args, callback);
  } catch (error) {
    callback(error);
  }
}

function emitError(stream, error) {
  if (stream[kLife].errorEmitted) return;
  stream[kLife].errorEmitted = true;
  stream.emit('error', error);
}

// Reports an error of the stream's own.
function fail(stream, error) {
  const life = stream[kLife];
  if (life.destroyed) return;
  if (life.autoDestroy) {
    stream.destroy(error);
  } else {
    life.errored ??= error;
    process.nextTick(emitError, stream, error);
  }
}

// Destroys a stream once each side that it has is done.
function closeIfDone(stream) {
  const { _readableState: input, _writableState: output } = stream;
  const read = !input || input.endEmitted || input.readable === false;
  const written = !output || output.finished || output.writable === false;
  if (read && written && stream[kLife].autoDestroy) stream.destroy();
}

function release(stream, callback) {
  const life = stream[kLife];
  callHook(stream, '_destroy', [life.errored], (error) => {
    if (error) life.errored ??= error;
    life.closed = true;
    if (typeof callback === 'function') callback(error);
    process.nextTick(() => {
      if (error) emitError(stream, error);
      life.closeEmitted = true;
      if (life.emitClose) stream.emit('close');
    });
  });
}

function addAbortSignal(signal, stream) {
  const abort = () => stream.destroy(require('internal/abort_error').abortError(signal));
  if (signal.aborted) {
    abort();
  } else {
    signal.addEventListener('abort', abort, { once: true });
    stream.once('close', () => signal.removeEventListener('abort', abort));
  }
  return stream;
}

// The members that Readable and Writable both have.
const lifeMembers = {
  destroy(error, callback) {
    const life = this[kLife];
    if (life.destroyed) {
      if (typeof callback === 'function') callback();
      return this;
    }
    life.destroyed = true;
    if (error) life.errored ??= error;
    if (this._writableState) process.nextTick(() => this._writableState.abandon());
    if (life.waiting) life.waiting.push(() => release(this, callback));
    else release(this, callback);
    return this;
  },
  _destroy(error, callback) {
    callback(error);
  },
  [EventEmitter.captureRejectionSymbol](error) {
    this.destroy(error);
  },
  get destroyed() { return this[kLife]?.destroyed ?? false; },
  set destroyed(value) { if (this[kLife]) this[kLife].destroyed = value; },
  get closed() { return this[kLife]?.closed ?? false; },
  get errored() { return this[kLife]?.errored ?? null; },
};

module.exports = {
  Stream, State, kLife, defaultMarks, lifeMembers,
  inherit, define, beginLife, callHook, fail, closeIfDone, addAbortSignal,
};
