// node:stream. Web streams, and the functions that convert to and from them, are not implemented.
const { Buffer } = require('buffer');
const { abortError } = require('internal/abort_error');
const { invalidArgType } = require('internal/errors');
const base = require('internal/stream/base');
const { Duplex, Transform, PassThrough, duplexPair } = require('internal/stream/duplex');
const { finished, pipeline, hasInput, hasOutput, isStream } = require('internal/stream/pipeline');
const { Readable } = require('internal/stream/readable');
const { Writable } = require('internal/stream/writable');
const { refusal } = require('internal/unsupported');
const { validateInteger } = require('internal/validators');

const { Stream, defaultMarks } = base;

const missing = (name) => refusal(`stream.${name}`);

for (const Class of [Readable, Writable, Duplex]) {
  Class.fromWeb = missing(`${Class.name}.fromWeb`);
  Class.toWeb = missing(`${Class.name}.toWeb`);
}
Duplex.from = missing('Duplex.from');

for (const fn of [pipeline, finished]) {
  Object.defineProperty(fn, Symbol.for('nodejs.util.promisify.custom'), {
    enumerable: true,
    get: () => require('stream/promises')[fn.name],
  });
}

module.exports = Object.assign(Stream, {
  isDestroyed: (stream) => (isStream(stream) ? Boolean(stream.destroyed) : null),
  isDisturbed: (stream) => Boolean(stream?.readableDidRead || stream?.readableAborted),
  isErrored: (stream) => Boolean(stream?.errored),
  isReadable: (stream) => (typeof stream?.readable === 'boolean' ? hasInput(stream) && stream.readable : null),
  isWritable: (stream) => (typeof stream?.writable === 'boolean' ? hasOutput(stream) && stream.writable : null),
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  duplexPair,
  pipeline,
  addAbortSignal(signal, stream) {
    if (typeof signal?.aborted !== 'boolean') throw invalidArgType('signal', 'AbortSignal', signal);
    if (!isStream(stream)) throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
    return base.addAbortSignal(signal, stream);
  },
  finished,
  destroy(stream, error) {
    stream.destroy(error ?? (stream.readable || stream.writable ? abortError() : undefined));
  },
  compose: missing('compose'),
  setDefaultHighWaterMark(objectMode, value) {
    validateInteger(value, 'value', 0);
    defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
  },
  getDefaultHighWaterMark: (objectMode) => defaultMarks[objectMode ? 'objects' : 'bytes'],
  promises: require('stream/promises'),
  Stream,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: (view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength),
});
