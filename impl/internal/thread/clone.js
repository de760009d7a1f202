// The structured clone algorithm. A value becomes a flat list of primitives, which can cross to another realm.

const binding = internalBinding('messaging');
const { coded } = require('internal/errors');
const types = require('util/types');

const ERROR_CLASSES = {
  __proto__: null, Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError,
};
const UNCLONEABLE = [
  'isProxy', 'isPromise', 'isWeakMap', 'isWeakSet', 'isGeneratorObject', 'isSymbolObject', 'isMapIterator',
  'isSetIterator', 'isModuleNamespaceObject',
];

// Live message ports, each with a function that gives it up and returns its end of the channel.
const transferables = new WeakMap();

function dataCloneError(message) {
  return new (require('internal/dom_exception').DOMException)(message, 'DataCloneError');
}

const className = (value) => Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';

class Writer {
  // With `thrown`, an error keeps its own properties, and what cannot be cloned is replaced by its description.
  constructor(ports, thrown) {
    this.tokens = [];
    this.ids = new Map(ports.map((port, id) => [port, id]));
    this.thrown = thrown;
  }

  write(value) {
    if (typeof value === 'symbol' && this.thrown) {
      this.tokens.push('symbol', value.description);
    } else if (typeof value === 'function' || typeof value === 'symbol') {
      this.refuse(value, String(value));
    } else if (typeof value !== 'object' || value === null) {
      this.tokens.push('primitive', value);
    } else if (this.ids.has(value)) {
      this.tokens.push('seen', this.ids.get(value));
    } else if (transferables.has(value)) {
      throw dataCloneError('Object that needs transfer was found in message but not listed in transferList');
    } else if (UNCLONEABLE.some((check) => types[check](value))) {
      this.refuse(value, `#<${types.isProxy(value) ? 'Object' : className(value)}>`);
    } else {
      this.ids.set(value, this.ids.size);
      this.writeObject(value);
    }
  }

  refuse(value, description) {
    if (!this.thrown) throw dataCloneError(`${description} could not be cloned.`);
    this.tokens.push('described', require('util').inspect(value));
  }

  writeObject(value) {
    const { tokens } = this;
    if (types.isDate(value)) {
      tokens.push('date', Date.prototype.getTime.call(value));
    } else if (types.isRegExp(value)) {
      tokens.push('regexp', value.source, value.flags);
    } else if (types.isBoxedPrimitive(value)) {
      tokens.push('boxed', value.valueOf());
    } else if (types.isArrayBuffer(value)) {
      tokens.push('buffer', value);
    } else if (types.isSharedArrayBuffer(value)) {
      tokens.push('shared', require('internal/util/shared_memories').get(value));
    } else if (ArrayBuffer.isView(value)) {
      tokens.push('view', value[Symbol.toStringTag], value.byteOffset, value.length ?? value.byteLength);
      this.write(value.buffer);
    } else if (types.isMap(value) || types.isSet(value)) {
      const items = types.isMap(value) ? [...value].flat() : [...value];
      tokens.push(types.isMap(value) ? 'map' : 'set', items.length);
      for (const item of items) this.write(item);
    } else if (types.isNativeError(value)) {
      this.writeError(value);
    } else {
      if (Array.isArray(value)) tokens.push('array', value.length);
      else tokens.push('object');
      this.writeProperties(value, Object.keys(value));
    }
  }

  writeError(error) {
    const name = this.thrown && className(error) in ERROR_CLASSES ? className(error) : error.name;
    const hidden = ['stack', 'message', 'cause'].filter((key) => Object.hasOwn(error, key));
    const own = this.thrown ? Object.keys(error) : [];
    this.tokens.push('error', name in ERROR_CLASSES ? name : 'Error');
    this.writeProperties(error, hidden.filter((key) => !own.includes(key)));
    this.writeProperties(error, own);
  }

  writeProperties(object, keys) {
    this.tokens.push(keys.length);
    for (const key of keys) {
      this.tokens.push(key);
      this.write(object[key]);
    }
  }
}

class Reader {
  constructor(tokens) {
    this.tokens = tokens;
    this.position = 0;
    this.objects = [];
  }

  next() {
    return this.tokens[this.position++];
  }

  keep(object) {
    this.objects.push(object);
    return object;
  }

  read() {
    switch (this.next()) {
      case 'primitive': return this.next();
      case 'seen': return this.objects[this.next()];
      case 'symbol': return Symbol.for(this.next());
      case 'described': return described(this.next());
      case 'date': return this.keep(new Date(this.next()));
      case 'regexp': return this.keep(new RegExp(this.next(), this.next()));
      case 'boxed': return this.keep(Object(this.next()));
      case 'buffer': return this.keep(this.next());
      case 'shared': return this.keep(require('internal/thread/shared').cover(this.next()));
      case 'view': return this.readView();
      case 'map': return this.readItems(new Map(), 2, (map) => map.set(this.read(), this.read()));
      case 'set': return this.readItems(new Set(), 1, (set) => set.add(this.read()));
      case 'array': return this.readProperties(this.keep(new Array(this.next())), true);
      case 'error': return this.readError();
      default: return this.readProperties(this.keep({}), true);
    }
  }

  readView() {
    const id = this.objects.push(null) - 1;
    const [View, offset, length] = [globalThis[this.next()], this.next(), this.next()];
    return this.objects[id] = new View(this.read(), offset, length);
  }

  readItems(collection, width, readEntry) {
    this.keep(collection);
    for (let left = this.next(); left > 0; left -= width) readEntry(collection);
    return collection;
  }

  readError() {
    const error = this.keep(new ERROR_CLASSES[this.next()]());
    return this.readProperties(this.readProperties(error, false), true);
  }

  readProperties(object, enumerable) {
    for (let left = this.next(); left > 0; left--) {
      const key = this.next();
      Object.defineProperty(object, key, { value: this.read(), enumerable, writable: true, configurable: true });
    }
    return object;
  }
}

const described = (text) => ({ [Symbol.for('nodejs.util.inspect.custom')]: () => text });

function checkTransferList(list) {
  if (new Set(list).size < list.length) throw dataCloneError('Transfer list contains duplicate ArrayBuffer');
  if (!list.every((item) => transferables.has(item) || types.isArrayBuffer(item))) {
    throw coded('ERR_INVALID_TRANSFER_OBJECT');
  }
}

// The ports and buffers of `transferList` move with the message, and are unusable afterwards.
function serialize(value, transferList = []) {
  const moved = [...transferList];
  checkTransferList(moved);
  const ports = moved.filter((item) => transferables.has(item));
  const writer = new Writer(ports, false);
  writer.write(value);
  const message = binding.pack([ports.length, ...ports.map((port) => transferables.get(port)()), ...writer.tokens]);
  for (const item of moved) if (types.isArrayBuffer(item)) binding.detach(item);
  return message;
}

// Serialises a value that holds something thrown, which may be anything.
function serializeThrown(value) {
  const writer = new Writer([], true);
  writer.write(value);
  return binding.pack([0, ...writer.tokens]);
}

// The ports that came with the message are added to `ports`.
function deserialize(message, ports = []) {
  const reader = new Reader(binding.unpack(message));
  for (let left = reader.next(); left > 0; left--) {
    ports.push(reader.keep(require('internal/thread/messaging').adoptPort(reader.next())));
  }
  return reader.read();
}

module.exports = { serialize, serializeThrown, deserialize, transferables };
