// Readable: a queue that _read fills up to the high-water mark, and that read() or 'data' listeners empty.
const { Buffer } = require('buffer');
const { coded, invalidArgType } = require('internal/errors');
const {
  Stream, State, kLife, lifeMembers, inherit, define, beginLife, fail, closeIfDone,
} = require('internal/stream/base');

const readsOneChunk = internalBinding('release').has('StreamReadsOneChunk');

class ReadableState extends State {
  constructor(stream, options) {
    super(stream, options, 'readable');
    this.buffer = [];
    this.pipes = [];
    this.flowing = null;
    this.reading = false; // _read was called and has not pushed yet
    this.sync = true; // inside _read, or before the first one: a push must not emit
    this.needReadable = false; // a reader found too little
    this.dataEmitted = false;
    this.endEmitted = false;
    this.decoder = null;
    this.encoding = null;
    this.scheduled = new Set();
    this.unpipers = new Map();
  }
}

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  beginLife(this, options, ['read']);
  this._readableState = new ReadableState(this, options);
  if (options?.encoding) Readable.prototype.setEncoding.call(this, options.encoding);
  this[kLife].waiting?.push(() => this._readableState.needReadable && soon(this, fill));
}
inherit(Readable, Stream);
Readable.ReadableState = ReadableState;

// Runs step on the next tick, once however often it is asked for until then.
function soon(stream, step) {
  const { scheduled } = stream._readableState;
  if (scheduled.has(step)) return;
  scheduled.add(step);
  process.nextTick(() => {
    scheduled.delete(step);
    step(stream, stream._readableState);
  });
}

const isBroken = (state) => state.destroyed || state.errored !== null;

// Asks the source for more, if it may be asked.
function pull(stream, state) {
  if (state.reading || state.ended || isBroken(state) || stream[kLife].waiting) return;
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (error) {
    fail(stream, error);
  }
  state.sync = false;
}

function fill(stream, state) {
  let before = -1;
  while (state.length > before && (state.length < state.highWaterMark || (state.flowing && state.length === 0))) {
    before = state.length;
    pull(stream, state);
  }
}

function flow(stream, state) {
  let chunk;
  while (state.flowing && chunk !== null) chunk = stream.read();
}

function announce(stream, state) {
  if (!isBroken(state) && (state.length > 0 || state.ended) && !state.endEmitted) stream.emit('readable');
  state.needReadable = !state.flowing && !state.ended && state.length <= state.highWaterMark;
  flow(stream, state);
}

function start(stream, state) {
  if (!state.reading) stream.read(0);
  stream.emit('resume');
  flow(stream, state);
}

function emitEnd(stream, state) {
  if (state.endEmitted || state.length > 0 || state.errored || state.closeEmitted) return;
  state.endEmitted = true;
  stream.emit('end');
  if (stream.allowHalfOpen === false && stream.writable) process.nextTick(() => stream.writable && stream.end());
  else closeIfDone(stream);
}

function emitData(stream, state, chunk) {
  state.dataEmitted = true;
  stream.emit('data', chunk);
}

// Returns chunk as a Buffer, or as a string already in the stream's encoding, or fails the stream.
function toBytes(stream, state, chunk, encoding) {
  if (typeof chunk === 'string') {
    return (encoding || state.defaultEncoding) === state.encoding ?
      chunk : Buffer.from(chunk, encoding || state.defaultEncoding);
  }
  if (Buffer.isBuffer(chunk)) return chunk;
  if (ArrayBuffer.isView(chunk)) return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  if (chunk !== undefined) fail(stream, invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk));
  return '';
}

function store(stream, state, chunk, method) {
  if (state.objectMode || chunk.length > 0) {
    if (state.flowing && state.length === 0 && !state.sync && stream.listenerCount('data') > 0) {
      emitData(stream, state, chunk);
    } else {
      state.buffer[method](chunk);
      state.length += state.objectMode ? 1 : chunk.length;
      if (state.needReadable) soon(stream, announce);
    }
  }
  soon(stream, fill);
}

function endInput(stream, state) {
  if (state.ended) return;
  const rest = state.decoder?.end();
  if (rest) {
    state.buffer.push(rest);
    state.length += state.objectMode ? 1 : rest.length;
  }
  state.ended = true;
  if (state.sync) soon(stream, announce);
  else announce(stream, state);
}

// How many units a read of `size` can have now.
function available(state, size) {
  if (size <= 0 || state.length === 0) return 0;
  if (state.objectMode) return 1;
  if (size === undefined) {
    return state.flowing || (readsOneChunk && !state.decoder) ? state.buffer[0].length : state.length;
  }
  if (size <= state.length) return size;
  return state.ended ? state.length : 0;
}

function take(state, count) {
  state.length -= count;
  if (state.objectMode) return state.buffer.shift();
  const parts = [];
  for (let left = count; left > 0; left -= parts.at(-1).length) {
    const head = state.buffer[0];
    parts.push(head.length <= left ? state.buffer.shift() : head.slice(0, left));
    if (head.length > left) state.buffer[0] = head.slice(left);
  }
  if (parts.length === 1) return parts[0];
  return state.decoder ? parts.join('') : Buffer.concat(parts, count);
}

// A 'readable' listener overrules 'data' listeners, so the mode is chosen again when the last one goes.
function chooseMode(stream, state) {
  if (stream.listenerCount('readable') > 0) return;
  if (stream.listenerCount('data') > 0) stream.resume();
  else state.flowing = null;
}

// Connects source to destination, and returns the function that parts them.
function connect(source, destination, end) {
  const state = source._readableState;
  const resumeIfClear = () => {
    if (state.pipes.length > 0 && !state.pipes.some((other) => other.writableNeedDrain)) source.resume();
  };
  const leave = () => source.unpipe(destination);
  const onError = (error) => {
    leave();
    if (destination.listenerCount('error') === 0) destination.emit('error', error);
  };
  const onData = (chunk) => {
    if (destination.write(chunk) === false && state.unpipers.has(destination)) source.pause();
  };
  const onEnd = end ? () => destination.end() : leave;
  const links = [
    [source, 'data', onData],
    [source, 'end', onEnd],
    [destination, 'drain', resumeIfClear],
    [destination, 'close', leave],
    [destination, 'finish', leave],
  ];
  for (const [emitter, event, listener] of links) emitter.on(event, listener);
  destination.prependListener('error', onError);
  if (state.endEmitted) process.nextTick(onEnd);
  return () => {
    for (const [emitter, event, listener] of links) emitter.removeListener(event, listener);
    destination.removeListener('error', onError);
    resumeIfClear();
  };
}

define(Readable.prototype, lifeMembers);
define(Readable.prototype, {
  push(chunk, encoding) {
    const state = this._readableState;
    state.reading = false;
    if (chunk === null) {
      endInput(this, state);
    } else if (state.ended) {
      fail(this, coded('ERR_STREAM_PUSH_AFTER_EOF'));
    } else if (!isBroken(state)) {
      if (!state.objectMode) chunk = toBytes(this, state, chunk, encoding);
      store(this, state, state.decoder && Buffer.isBuffer(chunk) ? state.decoder.write(chunk) : chunk, 'push');
    }
    return !state.ended && !isBroken(state) && (state.length < state.highWaterMark || state.length === 0);
  },
  unshift(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) {
      endInput(this, state);
    } else if (state.endEmitted) {
      fail(this, coded('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    } else if (!isBroken(state)) {
      if (!state.objectMode) chunk = toBytes(this, state, chunk, encoding);
      store(this, state, state.decoder && Buffer.isBuffer(chunk) ? chunk.toString(state.encoding) : chunk, 'unshift');
    }
    return !state.ended && state.length < state.highWaterMark;
  },
  read(size) {
    const state = this._readableState;
    size = Number.parseInt(size, 10);
    if (Number.isNaN(size)) size = undefined;
    if (size > state.highWaterMark && !state.objectMode) state.highWaterMark = 2 ** Math.ceil(Math.log2(size));
    if (state.length === 0 || state.length - available(state, size) < state.highWaterMark) pull(this, state);
    const count = available(state, size);
    const chunk = count > 0 ? take(state, count) : null;
    state.needReadable = !state.ended && (chunk === null || state.length === 0);
    if (chunk !== null && !state.errorEmitted && !state.closeEmitted) emitData(this, state, chunk);
    if (state.ended && state.length === 0) soon(this, emitEnd);
    return chunk;
  },
  _read() {
    throw coded('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },
  setEncoding(encoding) {
    const state = this._readableState;
    state.decoder = new (require('string_decoder').StringDecoder)(encoding);
    state.encoding = state.decoder.encoding;
    if (!state.objectMode) {
      const text = state.buffer.map((chunk) => state.decoder.write(chunk)).join('');
      state.buffer = text ? [text] : [];
      state.length = text.length;
    }
    return this;
  },
  on(event, listener) {
    Stream.prototype.on.call(this, event, listener);
    const state = this._readableState;
    if (event === 'data' && state.flowing !== false) {
      this.resume();
    } else if (event === 'readable' && !state.endEmitted) {
      state.flowing = false;
      state.needReadable = true;
      if (state.length > 0) soon(this, announce);
      else process.nextTick(() => this.read(0));
    }
    return this;
  },
  removeListener(event, listener) {
    if (event === 'readable') soon(this, chooseMode);
    return Stream.prototype.removeListener.call(this, event, listener);
  },
  removeAllListeners(...args) {
    if (args.length === 0 || args[0] === 'readable') soon(this, chooseMode);
    return Stream.prototype.removeAllListeners.apply(this, args);
  },
  resume() {
    const state = this._readableState;
    if (!state.flowing) {
      state.flowing = this.listenerCount('readable') === 0;
      soon(this, start);
    }
    return this;
  },
  pause() {
    if (this._readableState.flowing !== false) {
      this._readableState.flowing = false;
      this.emit('pause');
    }
    return this;
  },
  isPaused() {
    return this._readableState.flowing === false;
  },
  pipe(destination, options) {
    const state = this._readableState;
    if (state.unpipers.has(destination)) return destination;
    state.pipes.push(destination);
    state.unpipers.set(destination, connect(this, destination, options?.end !== false && !destination._isStdio));
    destination.emit('pipe', this);
    if (destination.writableNeedDrain) this.pause();
    else this.resume();
    return destination;
  },
  unpipe(destination) {
    const state = this._readableState;
    for (const leaving of state.pipes.filter((other) => !destination || other === destination)) {
      state.pipes.splice(state.pipes.indexOf(leaving), 1);
      state.unpipers.get(leaving)();
      state.unpipers.delete(leaving);
      if (state.pipes.length === 0) this.pause();
      leaving.emit('unpipe', this);
    }
    return this;
  },
  wrap(source) {
    source.on('data', (chunk) => this.push(chunk) || source.pause?.());
    source.on('end', () => this.push(null));
    source.on('error', (error) => fail(this, error));
    source.on('close', () => this._readableState.ended || this.destroy());
    this._read = () => source.resume?.();
    return this;
  },
  iterator(options) {
    return require('internal/stream/iterate').chunksOf(this, options?.destroyOnReturn !== false);
  },
  [Symbol.asyncIterator]() {
    return require('internal/stream/iterate').chunksOf(this, true);
  },
  get readable() {
    const state = this._readableState;
    return Boolean(state) && state.readable !== false && !state.destroyed && !state.errorEmitted && !state.endEmitted;
  },
  set readable(value) { if (this._readableState) this._readableState.readable = Boolean(value); },
  get readableAborted() { return (this.destroyed || Boolean(this.errored)) && !this.readableEnded; },
  get readableBuffer() { return this._readableState?.buffer; },
  get readableDidRead() { return this._readableState?.dataEmitted ?? false; },
  get readableEncoding() { return this._readableState?.encoding ?? null; },
  get readableEnded() { return this._readableState?.endEmitted ?? false; },
  get readableFlowing() { return this._readableState?.flowing; },
  set readableFlowing(value) { if (this._readableState) this._readableState.flowing = value; },
  get readableHighWaterMark() { return this._readableState?.highWaterMark; },
  get readableLength() { return this._readableState?.length; },
  get readableObjectMode() { return this._readableState?.objectMode ?? false; },
});
Readable.prototype.addListener = Readable.prototype.on;
Readable.prototype.off = Readable.prototype.removeListener;

Readable.from = (iterable, options) => require('internal/stream/iterate').from(iterable, options);

for (const name of ['drop', 'filter', 'flatMap', 'map', 'take']) {
  Readable.prototype[name] = function(...args) {
    return Readable.from(require('internal/stream/operators')[name](this, ...args));
  };
}
for (const name of ['every', 'find', 'forEach', 'reduce', 'some', 'toArray']) {
  Readable.prototype[name] = function(...args) {
    return require('internal/stream/operators')[name](this, ...args);
  };
}

module.exports = { Readable };
