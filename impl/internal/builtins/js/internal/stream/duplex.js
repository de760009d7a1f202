// Streams with both sides: Duplex, Transform and PassThrough.
const { coded } = require('internal/errors');
const { inherit, define } = require('internal/stream/base');
const { Readable } = require('internal/stream/readable');
const { Writable, writableMembers } = require('internal/stream/writable');

// The callback of a write whose output nobody has asked for yet.
const kHeld = Symbol('held');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  Readable.call(this, options);
  Writable.call(this, options);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (options?.readable === false) {
    Object.assign(this._readableState, { readable: false, ended: true, endEmitted: true });
  }
  if (options?.writable === false) {
    const over = { writable: false, ending: true, ended: true, finalCalled: true, finished: true };
    Object.assign(this._writableState, over);
  }
}
inherit(Duplex, Readable);
define(Duplex.prototype, writableMembers);

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  Duplex.call(this, options);
  // Output may flow as soon as it is pushed, without waiting for a first _read.
  this._readableState.sync = false;
  if (typeof options?.transform === 'function') this._transform = options.transform;
  if (typeof options?.flush === 'function') this._flush = options.flush;
  // A subclass with its own _final must still flush and end.
  this.on('prefinish', () => {
    if (this._final !== Transform.prototype._final) flush(this, (error) => error && this.destroy(error));
  });
}
inherit(Transform, Duplex);

function flush(stream, callback) {
  const done = (error, output) => {
    if (!error) {
      if (output !== undefined && output !== null) stream.push(output);
      stream.push(null);
    }
    callback(error);
  };
  if (typeof stream._flush === 'function') stream._flush(done);
  else done();
}

define(Transform.prototype, {
  _transform() {
    throw coded('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },
  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const before = output.length;
    this._transform(chunk, encoding, (error, result) => {
      if (!error && result !== undefined && result !== null) this.push(result);
      const full = output.length > before && output.length >= output.highWaterMark;
      if (full && !error && !this.writableEnded) this[kHeld] = callback;
      else callback(error);
    });
  },
  _read() {
    const callback = this[kHeld];
    this[kHeld] = null;
    callback?.();
  },
  _final(callback) {
    flush(this, callback);
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

PassThrough.prototype._transform = function _transform(chunk, encoding, callback) {
  callback(null, chunk);
};

// Two streams, each of which reads what is written to the other.
function duplexPair(options) {
  const held = [];
  const sides = [0, 1].map((side) => new Duplex({
    ...options,
    read() {
      const callback = held[side];
      held[side] = null;
      callback?.();
    },
    write(chunk, encoding, callback) {
      if (sides[1 - side].push(chunk)) callback();
      else held[1 - side] = callback;
    },
    final(callback) {
      sides[1 - side].push(null);
      callback();
    },
  }));
  return sides;
}

module.exports = { Duplex, Transform, PassThrough, duplexPair };
