// Structured cloning: between a value with its transfer list, and a message that can cross to another realm.

const { ArrayIsArray, ArrayPrototypePush, ReflectApply, SafeMap, SafeWeakMap, SymbolIterator } = primordials;
const binding = internalBinding('messaging');
const wire = internalBinding('wire');
const { isDetached, kindOf } = internalBinding('types');
const { has } = internalBinding('release');
const { coded } = require('internal/errors');
const hosts = require('internal/thread/hosts');
const sharedMemories = require('internal/util/shared_memories');

const strict = has('TransferErrorsAreDOM');
const untransferable = new SafeWeakMap();
const uncloneable = new SafeWeakMap();
const NOTHING = [];
const isObject = (value) => (typeof value === 'object' && value !== null) || typeof value === 'function';

function dataCloneError(message) {
  return new (require('internal/dom_exception').DOMException)(message, 'DataCloneError');
}

// Writes one message, as the delegate of its writer. The cargo is pairs of a module's id and what it is to unpack.
class Packer {
  viewsAreHosts = false;
  writer = wire.writer(this);
  cargo = [];
  places = new SafeMap(); // each object of the cargo, with the number of its pair

  load(object, module, payload) {
    this.places.set(object, this.places.size);
    ArrayPrototypePush(this.cargo, module, payload);
    return this.places.size - 1;
  }

  error(message) { return dataCloneError(message); }

  transferId(buffer) { return this.places.get(buffer); }

  sharedId(buffer) {
    const memory = sharedMemories.get(buffer);
    return memory && this.load(buffer, 'internal/thread/shared', memory);
  }

  writeHost(object) { wire.writeValue(this.writer, this.places.get(object) ?? this.standIn(object)); }

  standIn(object) {
    const { module, copy, share, move } = uncloneable.has(object) ? {} : hosts.get(object);
    if (copy) return [module, copy(object)];
    if (share) return this.load(object, module, share(object));
    if (!move) throw dataCloneError('Cannot clone object of unsupported type.');
    const unlisted = coded('ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST');
    throw strict ? dataCloneError(unlisted.message) : unlisted;
  }
}

// Tells whether an entry of a transfer list is to move, and throws if it may not be there.
function admits(item) {
  const isBuffer = kindOf(item) === 'ArrayBuffer' && !sharedMemories.has(item);
  if (untransferable.has(item) || (isBuffer && (isDetached(item) || hosts.has(item)))) {
    if (strict) throw dataCloneError('Cannot transfer object of unsupported type.');
    return false;
  }
  if (!isBuffer && !hosts.get(item)?.move) {
    throw strict ? dataCloneError('Found invalid value in transferList.') : coded('ERR_INVALID_TRANSFER_OBJECT');
  }
  const objection = hosts.get(item)?.objection(item);
  if (objection) throw dataCloneError(objection);
  return true;
}

// What `transferList` holds moves with the message. Nothing has moved if this throws.
function serialize(value, transferList = NOTHING) {
  const packer = new Packer();
  const moving = [];
  for (let i = 0; i < transferList.length; i++) {
    const item = transferList[i];
    if (packer.places.has(item)) {
      throw dataCloneError(`Transfer list contains duplicate ${item.constructor.name}`);
    }
    if (admits(item)) moving[packer.load(item, hosts.get(item)?.module, item)] = item;
  }
  wire.writeValue(packer.writer, value);
  for (let i = 0; i < moving.length; i++) admits(moving[i]); // A getter may have closed or moved one since.
  for (let i = 0; i < moving.length; i++) {
    if (hosts.has(moving[i])) packer.cargo[2 * i + 1] = hosts.get(moving[i]).move(moving[i]);
  }
  return binding.seal(packer.writer, packer.cargo);
}

// The delegate of a message's reader.
class Unpacker {
  constructor(message, objects) {
    this.reader = binding.reader(message, this);
    this.objects = objects;
  }

  buffer(id) { return this.objects[id]; }

  readHost() {
    const standIn = wire.readValue(this.reader);
    return typeof standIn === 'number' ? this.objects[standIn] : require(standIn[0]).unpack(standIn[1]);
  }
}

// What came beside the value is added to `objects`.
function deserialize(message, objects = []) {
  const cargo = binding.cargo(message);
  for (let i = 0; i < cargo.length; i += 2) {
    objects[i / 2] = cargo[i] ? require(cargo[i]).unpack(cargo[i + 1]) : cargo[i + 1];
  }
  return wire.readValue(new Unpacker(message, objects).reader);
}

// The items of an iterable, or undefined for anything else.
function itemsOf(iterable) {
  if (ArrayIsArray(iterable)) return iterable;
  const start = isObject(iterable) ? iterable[SymbolIterator] : undefined;
  const iterator = typeof start === 'function' ? ReflectApply(start, iterable, []) : undefined;
  if (typeof iterator?.next !== 'function') return undefined;
  const items = [];
  for (let step = iterator.next(); !step.done; step = iterator.next()) ArrayPrototypePush(items, step.value);
  return items;
}

// The second argument of postMessage is a list, or an object that may hold one.
function transferListOf(argument) {
  if (argument === undefined || argument === null) return NOTHING;
  if (!isObject(argument)) throw coded('ERR_INVALID_ARG_TYPE/transfer', 'transferList');
  const list = itemsOf(argument) ?? (argument.transfer === undefined ? NOTHING : itemsOf(argument.transfer));
  if (list === undefined) throw coded('ERR_INVALID_ARG_TYPE/transfer', 'options.transfer');
  return list;
}

function structuredClone(value, options = undefined) {
  if (arguments.length === 0) throw coded('ERR_MISSING_ARGS', '"value" argument');
  if (!isObject(options ?? NOTHING)) {
    throw coded('ERR_INVALID_ARG_TYPE/clone', 'Options cannot be converted to a dictionary');
  }
  const list = options?.transfer === undefined ? NOTHING : itemsOf(options.transfer);
  if (!list) throw coded('ERR_INVALID_ARG_TYPE/clone', 'transfer in Options can not be converted to sequence.');
  return deserialize(serialize(value, list));
}

function markAsUntransferable(object) {
  if (isObject(object)) untransferable.set(object, true);
}

function isMarkedAsUntransferable(object) { return untransferable.has(object); }

function markAsUncloneable(object) {
  if (!isObject(object)) return;
  uncloneable.set(object, true);
  if (kindOf(object) === 'Object' && !hosts.has(object)) hosts.set(object, {});
}

module.exports = {
  deserialize, isMarkedAsUntransferable, markAsUncloneable, markAsUntransferable, serialize, structuredClone,
  transferListOf,
};
