// node:v8: only its serialisation, whose bytes Node can read and write too.

const wire = internalBinding('wire');
const { Buffer } = require('buffer');
const { coded } = require('internal/errors');
const { standIn } = require('internal/unsupported');
const { isAnyArrayBuffer, isArrayBuffer, isSharedArrayBuffer } = require('internal/util/types');

const delegates = new WeakMap();

// By the number that the default classes write for each.
const VIEWS = ['Int8Array', 'Uint8Array', 'Uint8ClampedArray', 'Int16Array', 'Uint16Array', 'Int32Array', 'Uint32Array',
  'Float32Array', 'Float64Array', 'DataView', 'Buffer', 'BigInt64Array', 'BigUint64Array', 'Float16Array'];

function bytesOf(view, name) {
  if (!ArrayBuffer.isView(view)) throw coded('ERR_INVALID_ARG_TYPE/bytes', name);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function Serializer() {
  if (!new.target) throw coded('ERR_CONSTRUCT_CALL_REQUIRED/class', 'Serializer');
  const ids = new Map();
  const error = (message) => this._getDataCloneError(message);
  const viaMethod = (method, object) => {
    if (typeof this[method] !== 'function') throw error(`#<${object.constructor.name}> could not be cloned.`);
    return this[method](object);
  };
  const delegate = {
    ids,
    error,
    viewsAreHosts: false,
    transferId: (buffer) => ids.get(buffer),
    sharedId: (buffer) => (isSharedArrayBuffer(buffer) ? viaMethod('_getSharedArrayBufferId', buffer) : undefined),
    writeHost: (object) => viaMethod('_writeHostObject', object),
  };
  delegates.set(this, Object.assign(delegate, { coder: wire.writer(delegate) }));
}

const coderOf = (object) => delegates.get(object).coder;

Object.assign(Serializer.prototype, {
  writeHeader() { wire.writeHeader(coderOf(this)); },
  writeValue(value) { return wire.writeValue(coderOf(this), value) ?? true; },
  releaseBuffer() { return Buffer.from(wire.take(coderOf(this))); },
  transferArrayBuffer(id, buffer) {
    if (!isArrayBuffer(buffer)) throw coded('ERR_INVALID_ARG_TYPE/buffer', '');
    delegates.get(this).ids.set(buffer, id >>> 0);
  },
  writeUint32(value) { wire.writeVarint(coderOf(this), 0, value >>> 0); },
  writeUint64(high, low) { wire.writeVarint(coderOf(this), high >>> 0, low >>> 0); },
  writeDouble(value) { wire.writeDouble(coderOf(this), +value); },
  writeRawBytes(source) { wire.writeBytes(coderOf(this), bytesOf(source, 'source')); },
  _setTreatArrayBufferViewsAsHostObjects(flag) { delegates.get(this).viewsAreHosts = Boolean(flag); },
  _getDataCloneError: Error,
});

function Deserializer(buffer) {
  if (!new.target) throw coded('ERR_CONSTRUCT_CALL_REQUIRED/class', 'Deserializer');
  const buffers = new Map();
  const delegate = { buffers, version: 0, buffer: (id) => buffers.get(id), readHost: () => this._readHostObject?.() };
  delegates.set(this, Object.assign(delegate, { coder: wire.reader(bytesOf(buffer, 'buffer'), delegate) }));
  this.buffer = buffer;
}

Object.assign(Deserializer.prototype, {
  readHeader() { return Boolean(delegates.get(this).version = wire.readHeader(coderOf(this))); },
  getWireFormatVersion() { return delegates.get(this).version; },
  readValue() { return wire.readValue(coderOf(this)); },
  transferArrayBuffer(id, buffer) {
    if (!isAnyArrayBuffer(buffer)) throw coded('ERR_INVALID_ARG_TYPE/buffer', ' or SharedArrayBuffer');
    delegates.get(this).buffers.set(id >>> 0, buffer);
  },
  readUint32() { return wire.readVarint(coderOf(this), 'ReadUint32')[1]; },
  readUint64() { return wire.readVarint(coderOf(this), 'ReadUint64'); },
  readDouble() { return wire.readDouble(coderOf(this)); },
  readRawBytes(length) {
    const end = wire.skip(coderOf(this), length >>> 0);
    return Buffer.from(this.buffer.buffer, this.buffer.byteOffset + end - length, length);
  },
});

// These two write only the part of a buffer that a view covers, and keep a Buffer one.
class DefaultSerializer extends Serializer {
  constructor() {
    super();
    this._setTreatArrayBufferViewsAsHostObjects(true);
  }

  _writeHostObject(view) {
    if (!ArrayBuffer.isView(view)) {
      throw this._getDataCloneError(`Unserializable host object: ${require('internal/util/inspect').inspect(view)}`);
    }
    this.writeUint32(VIEWS.indexOf(view.constructor === Buffer ? 'Buffer' : view[Symbol.toStringTag]));
    this.writeUint32(view.byteLength);
    this.writeRawBytes(view);
  }
}

class DefaultDeserializer extends Deserializer {
  _readHostObject() {
    const name = VIEWS[this.readUint32()];
    const { buffer } = new Uint8Array(this.readRawBytes(this.readUint32()));
    if (name === 'Buffer') return Buffer.from(buffer);
    return globalThis[name] && new globalThis[name](buffer);
  }
}

function serialize(value) {
  const serializer = new DefaultSerializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

function deserialize(buffer) {
  const deserializer = new DefaultDeserializer(buffer);
  deserializer.readHeader();
  return deserializer.readValue();
}

module.exports = Object.assign(standIn('v8'),
  { Serializer, Deserializer, DefaultSerializer, DefaultDeserializer, serialize, deserialize });
