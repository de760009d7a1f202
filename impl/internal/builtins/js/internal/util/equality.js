// Deep equality, by the rules that the documentation of node:assert lists.

const { compare } = internalBinding('encodings');
const { kindOf: slotsOf } = internalBinding('types');

const isObject = (value) => typeof value === 'object' && value !== null;
const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
const tagOf = (object) => Object.prototype.toString.call(object);
const bytesOf = (data) =>
  (ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data));
const sameBytes = (a, b) => compare(bytesOf(a), bytesOf(b)) === 0;

// A proxy is compared through its traps, as the array or object that it claims to be.
function kindOf(object) {
  const kind = slotsOf(object);
  if (kind === 'Proxy' || kind === 'Module') return Array.isArray(object) ? 'Array' : 'Object';
  return object instanceof Error ? 'Error' : kind;
}

// What Node's classes keep under symbols, which only a strict comparison looks at, and ours keep out of sight.
const UNDER_SYMBOLS = {
  __proto__: null,
  '[object AbortSignal]': ({ aborted, reason }) => [aborted, reason],
  '[object CustomEvent]': ({ type, detail }) => [type, detail],
  '[object Event]': ({ type }) => type,
  '[object EventTarget]': (target) => new Map([...require('internal/event_target').stateOf(target)?.listeners ?? []]
    .filter(([, list]) => list.length > 0)),
  '[object MessageEvent]': ({ type }) => type,
  '[object TextDecoder]': ({ encoding, fatal, ignoreBOM }) => [encoding, fatal, ignoreBOM],
};

// A Comparison is 'strict', 'loose' or 'partial'. In a partial one, the second value need only be part of the first.
class Comparison {
  // The pairs being compared further out. Meeting one again is a cycle, which proves no difference.
  #open = new Map();

  constructor(mode, skipsPrototypes = mode !== 'strict') {
    this.skipsPrototypes = skipsPrototypes;
    this.loose = mode === 'loose';
    this.partial = mode === 'partial';
  }

  equal(a, b) {
    if (Object.is(a, b)) return true;
    // eslint-disable-next-line eqeqeq
    if (!isObject(a) || !isObject(b)) return this.loose && !isObject(a) && !isObject(b) && a == b;
    if (!this.skipsPrototypes && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    const kind = kindOf(a);
    if (kind !== kindOf(b) || tagOf(a) !== tagOf(b)) return false;
    const partners = this.#open.get(a) ?? [];
    if (partners.includes(b)) return true;
    this.#open.set(a, [...partners, b]);
    const same = this.#sameContents(kind, a, b) && this.#sameProperties(kind, a, b);
    this.#open.set(a, partners);
    return same;
  }

  #sameContents(kind, a, b) {
    switch (kind) {
      case 'Array':
        return this.partial ? this.#hasInOrder(a, b) : a.length === b.length;
      case 'TypedArray':
        if (this.loose && tagOf(a).includes('Float')) return a.length === b.length && a.every((n, i) => n === b[i]);
        return sameBytes(a, b) || (this.partial && this.#hasInOrder(a, b));
      case 'ArrayBuffer': case 'DataView':
        return sameBytes(a, b) || (this.partial && this.#hasInOrder(bytesOf(a), bytesOf(b)));
      case 'BigInt': case 'Boolean': case 'Date': case 'Number': case 'String': case 'Symbol':
        return Object.is(primordials[`${kind}PrototypeValueOf`](a), primordials[`${kind}PrototypeValueOf`](b));
      case 'RegExp':
        return a.source === b.source && a.flags === b.flags && a.lastIndex === b.lastIndex;
      case 'Error':
        return ['name', 'message', 'cause', 'errors']
          .every((key) => (this.partial && !b[key]) || this.equal(a[key], b[key]));
      case 'Map': case 'Set':
        return (this.partial ? a.size >= b.size : a.size === b.size) && this.#hasEntries(a, b, kind === 'Map');
      case 'Promise': case 'WeakMap': case 'WeakSet':
        return false;
      default:
        return this.#sameState(tagOf(a), a, b);
    }
  }

  #sameState(tag, a, b) {
    if (tag === '[object URL]') return a.href === b.href;
    if (tag === '[object KeyObject]' && [a, b].every(require('internal/util/types').isKeyObject)) return a.equals(b);
    const read = UNDER_SYMBOLS[tag];
    return read === undefined || this.loose || this.equal(read(a), read(b));
  }

  #hasInOrder(whole, part) {
    let found = 0;
    for (let i = 0; i < whole.length && found < part.length; i++) if (this.equal(whole[i], part[found])) found++;
    return found === part.length;
  }

  // Each entry of b must pair off with its own entry of a. Those with the same key are tried first.
  #hasEntries(a, b, withValues) {
    const spare = new Map(a.entries());
    const sameValue = (key, value) => !withValues || this.equal(spare.get(key), value);
    const unpaired = [...b.entries()].filter(([key, value]) =>
      !(spare.has(key) && sameValue(key, value) && spare.delete(key)));
    return unpaired.every(([key, value]) => {
      for (const other of spare.keys()) {
        if (this.equal(other, key) && sameValue(other, value)) return spare.delete(other);
      }
      return false;
    });
  }

  #keysOf(kind, object) {
    const { keysOf } = require('internal/util/inspect/names');
    const keys = keysOf(object, false, kind === 'TypedArray' || (kind === 'Array' && this.partial));
    return this.loose ? keys.filter((key) => typeof key === 'string') : keys;
  }

  #sameProperties(kind, a, b) {
    const keys = this.#keysOf(kind, b);
    if (!this.partial && keys.length !== this.#keysOf(kind, a).length) return false;
    return keys.every((key) => isEnumerable(a, key) && this.equal(a[key], b[key]));
  }
}

module.exports = {
  isDeepEqual: (a, b) => new Comparison('loose').equal(a, b),
  isDeepStrictEqual: (a, b, skipPrototype) => new Comparison('strict', skipPrototype).equal(a, b),
  isPartialStrictEqual: (a, b) => new Comparison('partial').equal(a, b),
};
