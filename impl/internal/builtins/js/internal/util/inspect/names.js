// What inspect calls an object, and which of its keys it shows.

const {
  ArrayPrototypeFilter, ArrayPrototypeIncludes, ArrayPrototypePush, ArrayPrototypeSlice, ObjectGetOwnPropertyDescriptor,
  ObjectGetOwnPropertyNames, ObjectGetOwnPropertySymbols, ObjectGetPrototypeOf, ObjectKeys,
  ObjectPrototypeHasOwnProperty, ObjectPrototypePropertyIsEnumerable, ReflectOwnKeys, String, StringPrototypeIncludes,
  SymbolToStringTag,
} = primordials;
const { hasOnlyItems } = internalBinding('types');

const INTRINSICS = ' AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date ' +
  'Error EvalError FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array Int32Array ' +
  'Int8Array Iterator Map Number Object Promise RangeError ReferenceError RegExp Set String Symbol SyntaxError ' +
  'TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet ';

const isIntrinsicName = (name) => typeof name === 'string' && StringPrototypeIncludes(INTRINSICS, ` ${name} `);

// An object that throws when asked is not an instance.
function isInstance(object, constructor) {
  try {
    return object instanceof constructor;
  } catch {
    return false;
  }
}

// classOf names the nearest named class that made the object. It gives null if there is no prototype.
function classOf(printer, object, level, fallback) {
  for (let owner = object; owner !== null; owner = ObjectGetPrototypeOf(owner)) {
    const constructor = ObjectGetOwnPropertyDescriptor(owner, 'constructor')?.value;
    if (typeof constructor === 'function' && constructor.name !== '' && isInstance(object, constructor)) {
      return String(constructor.name);
    }
  }
  const prototype = ObjectGetPrototypeOf(object);
  if (prototype === null) return null;
  if (level > printer.depth) return `${fallback} <Complex prototype>`;
  const summary = { ...printer.options, customInspect: false, depth: -1 };
  const inner = classOf(printer, prototype, level + 1, 'Object');
  return `${fallback} <${inner ?? require('internal/util/inspect').inspect(prototype, summary)}>`;
}

// tagOf gives Symbol.toStringTag, unless that is going to be shown as a property.
function tagOf(object, showHidden) {
  const tag = object[SymbolToStringTag];
  if (typeof tag !== 'string') return '';
  const isShown = showHidden ? ObjectPrototypeHasOwnProperty : ObjectPrototypePropertyIsEnumerable;
  return isShown(object, SymbolToStringTag) ? '' : tag;
}

// title puts a class, size and tag together: `Sub(2) [Map]`, or `[Map(2): null prototype]`.
function title({ name, tag }, fallback, size = '') {
  const text = name === null ? `[${fallback}${size}: null prototype]` : name + size;
  return tag === '' || tag === (name ?? fallback) ? text : `${text} [${tag}]`;
}

const isIndex = (key) => `${key >>> 0}` === key && key !== '4294967295';

// keysOf lists the own keys to show. Indexes, which come first, are left out if the object's items stand for them.
function keysOf(object, showHidden, withoutIndexes) {
  let keys = [];
  if (showHidden) keys = ObjectGetOwnPropertyNames(object);
  else if (!withoutIndexes || !hasOnlyItems(object)) keys = ObjectKeys(object); // It makes a string of each index.
  if (withoutIndexes) {
    let first = keys.length;
    while (first > 0 && !isIndex(keys[first - 1])) first--;
    keys = ArrayPrototypeSlice(keys, first);
  }
  const symbols = ObjectGetOwnPropertySymbols(object);
  for (let i = 0; i < symbols.length; i++) {
    if (showHidden || ObjectPrototypePropertyIsEnumerable(object, symbols[i])) ArrayPrototypePush(keys, symbols[i]);
  }
  return keys;
}

// inheritedKeys lists what showHidden adds: all but the methods of up to three prototypes that the program made.
function inheritedKeys(object) {
  const found = [];
  const taken = ReflectOwnKeys(object);
  let owner = ObjectGetPrototypeOf(object);
  for (let i = 0; i < 3 && owner !== null; i++, owner = ObjectGetPrototypeOf(owner)) {
    if (isIntrinsicName(ObjectGetOwnPropertyDescriptor(owner, 'constructor')?.value?.name)) break;
    const keys = ArrayPrototypeFilter(ReflectOwnKeys(owner), (key) => !ArrayPrototypeIncludes(taken, key));
    for (let k = 0; k < keys.length; k++) {
      ArrayPrototypePush(taken, keys[k]);
      if (keys[k] !== 'constructor' && typeof ObjectGetOwnPropertyDescriptor(owner, keys[k]).value !== 'function') {
        ArrayPrototypePush(found, { owner, key: keys[k] });
      }
    }
  }
  return found;
}

module.exports = { classOf, inheritedKeys, isIndex, isInstance, isIntrinsicName, keysOf, tagOf, title };
