// SharedArrayBuffer and Atomics. A shared buffer is an ArrayBuffer with another prototype, over bytes that Go holds.
const { ArrayBuffer, TypedArrayPrototypeGetSymbolToStringTag, Uint8Array, globalThis } = primordials;
const binding = internalBinding('shared');
const { unsupported } = require('internal/errors');
const memories = require('internal/util/shared_memories');

function cover(memory, prototype = SharedArrayBuffer.prototype) {
  const buffer = Object.setPrototypeOf(binding.cover(memory), prototype);
  memories.set(buffer, memory);
  return buffer;
}

const describe = (value) => Object.prototype.toString.call(value);
const incompatible = (name, value) =>
  new TypeError(`Method ${name} called on incompatible receiver ${describe(value)}`);

function bytesOf(buffer, method) {
  if (!memories.has(buffer)) throw incompatible(`SharedArrayBuffer.prototype.${method}`, buffer);
  return new Uint8Array(buffer);
}

class SharedArrayBuffer {
  constructor(length, options = undefined) {
    if (options?.maxByteLength !== undefined) throw unsupported('A growable SharedArrayBuffer');
    return cover(binding.share(new ArrayBuffer(length)), Object.getPrototypeOf(this));
  }

  static get [Symbol.species]() { return this; }
  get byteLength() { return bytesOf(this, 'byteLength').length; }
  get maxByteLength() { return bytesOf(this, 'maxByteLength').length; }
  get growable() { return !bytesOf(this, 'growable'); }

  slice(start, end) {
    const part = bytesOf(this, 'slice').subarray(start, end);
    const copy = new (this.constructor?.[Symbol.species] ?? SharedArrayBuffer)(part.length);
    bytesOf(copy, 'slice').set(part);
    return copy;
  }
}

// Packages tell the two kinds of buffer apart by which getter accepts one.
binding.guard(primordials.ArrayBufferPrototypeDescriptors.byteLength.get, (buffer) => {
  if (memories.has(buffer)) throw incompatible('ArrayBuffer.prototype.byteLength', buffer);
});

// Gives the bytes of an item, and a function that gives an array of the same type.
function locate(array, index, types = /^(Big)?(Int|Uint)\d+Array$/) {
  const type = TypedArrayPrototypeGetSymbolToStringTag(array);
  if (!types.test(type)) throw new TypeError(`${describe(array)} is not an integer typed array.`);
  const { length, BYTES_PER_ELEMENT: size } = array;
  index = Math.trunc(+index) || 0;
  if (index < 0 || index >= length) throw new RangeError('Invalid atomic access index');
  const item = new Uint8Array(array.buffer, array.byteOffset + index * size, size);
  return [item, (...items) => globalThis[type].of(...items)];
}

function update(operation, array, index, ...values) {
  const [item, alike] = locate(array, index);
  const operands = values.length > 0 ? alike(...values) : alike('0');
  binding.update(operation, item, new Uint8Array(operands.buffer));
  return operands[0];
}

const WAITABLE = /^(Int32|BigInt64)Array$/;

// Gives the waiter, which is null if the item has another value, and the timeout.
function enlist(array, index, value, timeout) {
  if (!memories.has(array?.buffer)) throw new TypeError(`${describe(array)} is not a shared typed array.`);
  const [item, alike] = locate(array, index, WAITABLE);
  const expected = new Uint8Array(alike(value).buffer);
  timeout = +timeout;
  return [binding.enlist(item, expected), Number.isNaN(timeout) ? Infinity : Math.max(0, timeout)];
}

const Atomics = {
  load: (array, index) => update('load', array, index),
  store(array, index, value) {
    const whole = locate(array, index)[0].length === 8 ? BigInt.asIntN(2 ** 20, value) : Math.trunc(+value) || 0;
    update('store', array, index, whole);
    return whole;
  },
  add: (array, index, value) => update('add', array, index, value),
  sub: (array, index, value) => update('sub', array, index, value),
  and: (array, index, value) => update('and', array, index, value),
  or: (array, index, value) => update('or', array, index, value),
  xor: (array, index, value) => update('xor', array, index, value),
  exchange: (array, index, value) => update('exchange', array, index, value),
  compareExchange: (array, index, expected, value) => update('compareExchange', array, index, expected, value),
  isLockFree: (size) => [1, 2, 4, 8].includes(Math.trunc(+size)),
  wait(array, index, value, timeout) {
    const [waiter, limit] = enlist(array, index, value, timeout);
    return waiter ? binding.wait(waiter, limit) : 'not-equal';
  },
  waitAsync(array, index, value, timeout) {
    const [waiter, limit] = enlist(array, index, value, timeout);
    if (!waiter || limit === 0) return { async: false, value: waiter ? binding.wait(waiter, 0) : 'not-equal' };
    return { async: true, value: new Promise((resolve) => binding.waitLater(waiter, limit, resolve)) };
  },
  notify(array, index, count) {
    return binding.notify(locate(array, index, WAITABLE)[0], count === undefined ? Infinity : Math.trunc(+count) || 0);
  },
};
if (internalBinding('release').has('Builtins2025')) {
  Atomics.pause = {
    pause(count = undefined) {
      if (count !== undefined && !Number.isInteger(count)) {
        throw new TypeError('Atomics.pause argument must be undefined or an integer');
      }
    },
  }.pause;
}
for (const name of Object.keys(Atomics)) Object.defineProperty(Atomics, name, { enumerable: false });
const tag = (object, value) => Object.defineProperty(object, Symbol.toStringTag, { value, configurable: true });
tag(Atomics, 'Atomics');
tag(SharedArrayBuffer.prototype, 'SharedArrayBuffer');

module.exports = { Atomics, SharedArrayBuffer, unpack: cover };
