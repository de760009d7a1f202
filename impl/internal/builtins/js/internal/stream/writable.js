// Writable: a queue of chunks in front of _write, which is handed one at a time.
const { coded, invalidArgType } = require('internal/errors');
const {
  Stream, State, kLife, lifeMembers, inherit, define, beginLife, callHook, fail, closeIfDone,
} = require('internal/stream/base');

const kWritable = Symbol('writable');

class WritableState extends State {
  constructor(stream, options) {
    super(stream, options, 'writable');
    this.decodeStrings = options?.decodeStrings !== false;
    this.buffered = []; // of { chunk, encoding, callback }
    this.corked = 0;
    this.writing = false;
    this.pendingcb = 0; // writes whose callback has not run
    this.needDrain = false;
    this.ending = false;
    this.finalCalled = false;
    this.finished = false;
    this.endCallbacks = [];
  }

  getBuffer() {
    return this.buffered.slice();
  }

  // Makes a closed stream writable again.
  revive() {
    const flags = ['destroyed', 'closed', 'closeEmitted', 'errorEmitted', 'ending', 'ended', 'finalCalled', 'finished'];
    for (const flag of flags) this[flag] = false;
    this.errored = null;
  }

  // Tells everyone who still waits that their turn will not come. A write under way does so when it returns.
  abandon() {
    if (this.writing) return;
    const reason = (verb) => this.errored ?? coded('ERR_STREAM_DESTROYED', verb);
    this.length = 0;
    for (const { callback } of this.buffered.splice(0)) callback?.(reason('write'));
    for (const callback of this.endCallbacks.splice(0)) callback(reason('end'));
  }
}

function Writable(options) {
  if (!(this instanceof Writable)) return new Writable(options);
  beginLife(this, options, ['write', 'writev', 'final']);
  this._writableState = new WritableState(this, options);
  this[kLife].waiting?.push(() => advance(this));
}
inherit(Writable, Stream);
Writable.WritableState = WritableState;

// A Duplex inherits from Readable alone, yet is a Writable too.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    return Object.prototype.isPrototypeOf.call(this.prototype, object) ||
      (this === Writable && Boolean(object?.[kWritable]));
  },
});

function checkEncoding(encoding) {
  if (!require('buffer').Buffer.isEncoding(encoding)) throw coded('ERR_UNKNOWN_ENCODING', encoding);
  return encoding;
}

function toEntry(state, chunk, encoding, callback) {
  if (chunk === null) throw coded('ERR_STREAM_NULL_VALUES');
  if (state.objectMode) return { chunk, encoding, callback };
  encoding = encoding && encoding !== 'buffer' ? checkEncoding(encoding) : state.defaultEncoding;
  if (typeof chunk === 'string' && !state.decodeStrings) return { chunk, encoding, callback };
  const { Buffer } = require('buffer');
  if (typeof chunk === 'string') chunk = Buffer.from(chunk, encoding);
  else if (!ArrayBuffer.isView(chunk)) {
    throw invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
  } else if (!Buffer.isBuffer(chunk)) chunk = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  return { chunk, encoding: 'buffer', callback };
}

const sizeOf = (state, entry) => (state.objectMode ? 1 : entry.chunk.length);

// Does whatever can be done next: hand queued chunks to _write, or finish.
function advance(stream) {
  const state = stream._writableState;
  const life = stream[kLife];
  while (!state.writing && !life.waiting && !life.destroyed && !life.errored && !state.corked) {
    if (state.buffered.length === 0) {
      if (state.ending && !state.finalCalled && state.pendingcb === 0) finalize(stream);
      return;
    }
    dispatch(stream, stream._writev ? state.buffered.splice(0) : [state.buffered.shift()]);
  }
}

function dispatch(stream, entries) {
  const state = stream._writableState;
  let inside = true;
  let called = false;
  const done = (error) => {
    if (called) {
      fail(stream, coded('ERR_MULTIPLE_CALLBACK'));
      return;
    }
    called = true;
    state.writing = false;
    for (const entry of entries) state.length -= sizeOf(state, entry);
    if (error) state.errored ??= error;
    if (!inside) {
      advance(stream);
      settle(stream, entries, error);
    } else if (error || state.needDrain || entries.some((entry) => entry.callback)) {
      process.nextTick(settle, stream, entries, error);
    } else {
      state.pendingcb--;
    }
  };
  state.writing = true;
  state.pendingcb++;
  if (entries.length > 1) stream._writev(entries, done);
  else stream._write(entries[0].chunk, entries[0].encoding, done);
  inside = false;
}

// Reports a completed write, always after the call to write has returned.
function settle(stream, entries, error) {
  const state = stream._writableState;
  state.pendingcb--;
  if (state.needDrain && state.length === 0 && !state.ending && !state.destroyed && !error) {
    state.needDrain = false;
    stream.emit('drain');
  }
  for (const { callback } of entries) callback?.(error ?? state.errored);
  if (error || state.destroyed) state.abandon();
  if (error) fail(stream, error);
  else advance(stream);
}

function finalize(stream) {
  const state = stream._writableState;
  state.finalCalled = true;
  const done = (error) => {
    if (error) {
      for (const callback of state.endCallbacks.splice(0)) callback(error);
      fail(stream, error);
    } else if (!state.destroyed) {
      stream.emit('prefinish');
      process.nextTick(finish, stream);
    }
  };
  if (typeof stream._final === 'function') callHook(stream, '_final', [], done);
  else done();
}

function finish(stream) {
  const state = stream._writableState;
  if (state.errored) return;
  state.finished = true;
  for (const callback of state.endCallbacks.splice(0)) callback(null);
  stream.emit('finish');
  closeIfDone(stream);
}

function refusal(state) {
  if (state.ending) return coded('ERR_STREAM_WRITE_AFTER_END');
  return state.destroyed ? coded('ERR_STREAM_DESTROYED', 'write') : null;
}

function enqueue(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const entry = toEntry(state, chunk, encoding, typeof callback === 'function' ? callback : undefined);
  const error = refusal(state);
  if (error) {
    if (entry.callback) process.nextTick(entry.callback, error);
    fail(stream, error);
    return error;
  }
  state.length += sizeOf(state, entry);
  state.buffered.push(entry);
  advance(stream);
  if (state.length >= state.highWaterMark && state.length > 0) state.needDrain = true;
  return null;
}

const writableMembers = {
  [kWritable]: true,
  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    if (enqueue(this, chunk, encoding, callback)) return false;
    const { length, highWaterMark, errored, destroyed } = this._writableState;
    return (length < highWaterMark || length === 0) && !errored && !destroyed;
  },
  end(...args) {
    const state = this._writableState;
    const callback = args.find((arg) => typeof arg === 'function');
    const [chunk = null, encoding] = args.map((arg) => (arg === callback ? undefined : arg));
    let error = chunk === null ? null : enqueue(this, chunk, encoding);
    if (state.finished) error ??= coded('ERR_STREAM_ALREADY_FINISHED', 'end');
    else if (state.destroyed) error ??= state.errored ?? coded('ERR_STREAM_DESTROYED', 'end');
    if (error) {
      if (callback) process.nextTick(callback, error);
      return this;
    }
    if (callback) state.endCallbacks.push(callback);
    state.corked = 0;
    state.ending = state.ended = true;
    advance(this);
    return this;
  },
  cork() {
    this._writableState.corked++;
  },
  uncork() {
    if (this._writableState.corked > 0) this._writableState.corked--;
    advance(this);
  },
  setDefaultEncoding(encoding) {
    this._writableState.defaultEncoding = checkEncoding(encoding).toLowerCase();
    return this;
  },
  _write(chunk, encoding, callback) {
    if (!this._writev) throw coded('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },
  _writev: null,
  get writable() {
    const state = this._writableState;
    return Boolean(state) && state.writable !== false && !state.destroyed && !state.errored && !state.ending;
  },
  set writable(value) { if (this._writableState) this._writableState.writable = Boolean(value); },
  get writableAborted() { return (this.destroyed || Boolean(this.errored)) && !this.writableFinished; },
  get writableBuffer() { return this._writableState?.getBuffer(); },
  get writableCorked() { return this._writableState?.corked ?? 0; },
  get writableEnded() { return this._writableState?.ending ?? false; },
  get writableFinished() { return this._writableState?.finished ?? false; },
  get writableHighWaterMark() { return this._writableState?.highWaterMark; },
  get writableLength() { return this._writableState?.length; },
  get writableNeedDrain() { return this.writable && this._writableState.needDrain; },
  get writableObjectMode() { return this._writableState?.objectMode ?? false; },
};

define(Writable.prototype, lifeMembers);
define(Writable.prototype, writableMembers);
Writable.prototype.pipe = function pipe() {
  fail(this, coded('ERR_STREAM_CANNOT_PIPE'));
};

module.exports = { Writable, writableMembers };
