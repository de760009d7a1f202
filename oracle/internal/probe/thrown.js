// Part of the probe: describes a thrown value. It runs no toString, and of getters only those of an error's name,
// message, code and stack, which a runtime's own report reads too.
/* exported describeThrown */
/* global Fault, apply, descriptor, quote */

const { getPrototypeOf, is } = Object;
const { isPrototypeOf, toString: tag } = Object.prototype;
const { ownKeys } = Reflect;
const { isView } = ArrayBuffer;
const { sort } = Array.prototype;
const { replace } = String.prototype;
const { get: lookUp, set: store } = Map.prototype;
const [Text, Table] = [String, Map];
const MAX_LINES = 10000;
const MAX_DEPTH = 64;
const HEADS = ['name', 'message', 'code'];
// Each of these throws unless it is called on its own kind of object.
const UNWRAP = [
  Date.prototype.getTime, Number.prototype.valueOf, String.prototype.valueOf, Boolean.prototype.valueOf,
  descriptor(RegExp.prototype, 'source').get, Uint8Array.prototype.join,
];
const COLLECTIONS = [Map.prototype.forEach, Set.prototype.forEach];

const isObject = (value) => (typeof value === 'object' && value !== null) || typeof value === 'function';
const isError = (value) => isObject(value) &&
  (apply(isPrototypeOf, Fault.prototype, [value]) || apply(tag, value, []) === '[object Error]');
const own = (object, key) => (descriptor(object, key) || {}).value;

function callAny(methods, value, args) {
  for (let i = 0; i < methods.length; i++) {
    try {
      return apply(methods[i], value, args);
    } catch (_) {
      // It is another kind of object.
    }
  }
}

function className(object) {
  if (typeof object === 'function') return 'Function';
  for (let at = getPrototypeOf(object); at; at = getPrototypeOf(at)) {
    const maker = own(at, 'constructor');
    if (typeof maker === 'function' && typeof own(maker, 'name') === 'string') return own(maker, 'name');
  }
  return 'Object';
}

function summary(value) {
  if (typeof value === 'string') return `"${apply(replace, value, [/\n/g, '\n  '])}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (!isObject(value)) return is(value, -0) ? '-0' : Text(value);
  const inner = callAny(UNWRAP, value, []);
  return inner === undefined ? className(value) : `${className(value)} ${inner}`;
}

const plain = (value) => (typeof value === 'string' ? value : summary(value));

// Of what is not enumerable, methods and what the runtime puts on every error are left out.
function keysOf(object, error) {
  const all = isView(object) || typeof object === 'function' ? [] : ownKeys(object);
  const usual = new Fault('usual');
  const kept = [];
  for (let i = 0; i < all.length; i++) {
    const key = all[i];
    const { enumerable, value } = descriptor(object, key);
    if (error && (key === 'stack' || key === 'name' || key === 'message' || key === 'code')) continue;
    const hidden = typeof key === 'symbol' || typeof value === 'function' || descriptor(usual, key);
    if (enumerable || (error && !hidden)) kept[kept.length] = key;
  }
  return apply(sort, kept, [(a, b) => (Text(a) < Text(b) ? -1 : 1)]);
}

class Details {
  constructor() {
    this.text = '';
    this.lines = 0;
    this.partial = false;
    this.seen = new Table();
  }

  add(path, text) {
    this.lines++;
    this.text += `${path}: ${text}\n`;
  }

  value(path, value, depth) {
    const earlier = apply(lookUp, this.seen, [value]);
    if (this.lines >= MAX_LINES || depth > MAX_DEPTH) {
      this.partial = true;
    } else if (earlier !== undefined) {
      this.add(path, `the same as ${earlier || 'the thrown value'}`);
    } else {
      this.add(path, summary(value));
      if (isObject(value)) this.members(path, value, depth + 1);
    }
  }

  members(path, object, depth) {
    apply(store, this.seen, [object, path]);
    const error = isError(object);
    for (let i = 0; error && i < HEADS.length; i++) {
      const head = object[HEADS[i]];
      const told = head === undefined || (!path && typeof head === 'string');
      if (!told) this.value(`${path}.${HEADS[i]}`, head, depth);
    }
    const names = keysOf(object, error);
    for (let i = 0; i < names.length; i++) {
      const property = descriptor(object, names[i]);
      if (property.get || property.set) this.add(`${path}.${Text(names[i])}`, 'an accessor');
      else this.value(`${path}.${Text(names[i])}`, property.value, depth);
    }
    let index = 0;
    callAny(COLLECTIONS, object, [(value, key) => {
      if (!is(key, value)) this.value(`${path}<key ${index}>`, key, depth);
      this.value(`${path}<value ${index++}>`, value, depth);
    }]);
  }
}

function describeThrown(value) {
  const details = new Details();
  let heads = `"message":${quote(plain(value))}`;
  if (isError(value)) {
    const { name, code, message, stack } = value;
    heads = `"name":${quote(plain(name) || '""')},"code":${quote(code === undefined ? '' : plain(code))},` +
      `"message":${quote(plain(message))},"stack":${quote(stack)}`;
    if (className(value) !== name) details.add('class', className(value));
  } else {
    details.add('type', value === null ? 'null' : typeof value);
  }
  if (isObject(value)) details.members('', value, 0);
  return `{${heads},"details":${quote(details.text)},"partial":${details.partial}}`;
}
