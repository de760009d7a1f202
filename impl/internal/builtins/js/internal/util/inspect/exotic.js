// The shapes of collections, binary data, boxes and other objects with internal state, by their kind.

const {
  ArrayPrototypeJoin, ArrayPrototypeMap, ArrayPrototypePush, ArrayPrototypeSlice,
  ArrayPrototypeUnshift, BigIntPrototypeValueOf, BooleanPrototypeValueOf, DatePrototypeGetTime,
  DatePrototypeToISOString, MapPrototypeEntries, MapPrototypeGetSize, MathMax, MathMin, NumberIsNaN,
  NumberPrototypeToString, NumberPrototypeValueOf, ObjectGetOwnPropertyNames, RegExp, RegExpPrototypeToString,
  SetPrototypeGetSize, SetPrototypeValues, StringPrototypePadStart, StringPrototypeToLowerCase, StringPrototypeValueOf,
  SymbolPrototypeValueOf, SymbolToStringTag, TypedArrayPrototypeGetLength, TypedArrayPrototypeGetSymbolToStringTag,
  Uint8Array,
} = primordials;
const { arrange } = require('internal/util/inspect/layout');
const { title } = require('internal/util/inspect/names');
const { count, showPrimitive } = require('internal/util/inspect/primitives');
const { isDetached, previewIterator, promiseDetails } = internalBinding('types');
const release = internalBinding('release');

// limited shows as many of `total` items as the options allow, and counts the rest.
function limited(printer, total, showItem) {
  const items = [];
  const shown = MathMin(MathMax(printer.maxItems, 0), total);
  for (let i = 0; i < shown; i++) ArrayPrototypePush(items, showItem(i));
  if (shown < total) ArrayPrototypePush(items, `... ${count(total - shown, 'more item')}`);
  return items;
}

const labelled = (shape, fallback, size) => { shape.open = `${title(shape, fallback, size)} {`; };

const collection = (getSize, iterate, showItem) => (shape, object) => {
  const size = getSize(object);
  labelled(shape, shape.kind, `(${size})`);
  if (size === 0) return;
  shape.items = (printer, _, level) => {
    const { items } = previewIterator(iterate(object), printer.maxItems);
    return limited(printer, size, (i) => showItem(printer, items[i], level));
  };
};

const iterator = (type) => (shape, object) => {
  const { items, paired } = previewIterator(object);
  const foreignTag = shape.tag === '' || shape.tag === `${type} Iterator` ? '' : `[${shape.tag}] `;
  shape.open = `${foreignTag}[${type} ${paired ? 'Entries' : 'Iterator'}] {`;
  shape.items = (printer, _, level) => limited(printer, items.length, (i) => {
    if (!paired) return printer.nested(items[i], level);
    printer.indent += 2;
    const pair = [printer.show(items[i][0], level), printer.show(items[i][1], level)];
    const text = arrange(printer, { head: '', open: '[', close: ']', list: true }, pair, level - 1);
    printer.indent -= 2;
    return text;
  });
};

// goja keeps no list of a weak collection's entries, so showHidden cannot reveal them.
function weak(shape) {
  labelled(shape, shape.kind);
  shape.items = (printer) => [printer.stylize('<items unknown>', 'special')];
}

const boxed = (unbox) => (shape, object, printer) => {
  const { kind, name, tag } = shape;
  const value = showPrimitive({ ...printer, stylize: (text) => text }, unbox(object));
  const text = `[${kind}${name === kind ? '' : ` (${name ?? 'null prototype'})`}: ${value}]`;
  shape.head = tag === '' || tag === name ? text : `${text} [${tag}]`;
  if (shape.keys.length === 0) shape.head = printer.stylize(shape.head, StringPrototypeToLowerCase(kind));
};

// literal is for dates and regular expressions, which are named only if they are of a subclass.
function literal(shape, printer, text) {
  const name = title(shape, shape.kind);
  const whole = name === shape.kind ? text : `${name} ${text}`;
  const styled = printer.stylize(whole, StringPrototypeToLowerCase(shape.kind));
  shape.head = shape.keys.length === 0 ? styled : whole;
  return styled;
}

// addGetters shows inherited getters as though they were the first own properties.
function addGetters(shape, object, keys) {
  const enumerable = !release.has('InspectBracketsBufferGetters');
  for (let i = keys.length - 1; i >= 0; i--) {
    ArrayPrototypeUnshift(shape.keys, { key: keys[i], value: object[keys[i]], enumerable });
  }
}

function showBytes(printer, buffer) {
  if (isDetached(buffer)) return [printer.stylize('(detached)', 'special')];
  const bytes = new Uint8Array(buffer);
  const total = TypedArrayPrototypeGetLength(bytes);
  const shown = ArrayPrototypeSlice(bytes, 0, MathMax(printer.maxItems, 0));
  const hex = ArrayPrototypeMap(shown, (byte) => StringPrototypePadStart(NumberPrototypeToString(byte, 16), 2, '0'));
  const rest = shown.length < total ? ` ... ${count(total - shown.length, 'more byte')}` : '';
  return [`${printer.stylize('[Uint8Contents]', 'special')}: <${ArrayPrototypeJoin(hex, ' ')}${rest}>`];
}

function typedArrayItems(printer, array, level) {
  const items = limited(printer, TypedArrayPrototypeGetLength(array), (i) => showPrimitive(printer, array[i]));
  if (!printer.options.showHidden) return items;
  const hidden = ['BYTES_PER_ELEMENT', 'length', 'byteLength', 'byteOffset', 'buffer'];
  printer.bytesShown = true;
  for (let i = 0; i < hidden.length; i++) {
    ArrayPrototypePush(items, `[${hidden[i]}]: ${printer.nested(array[hidden[i]], level)}`);
  }
  printer.bytesShown = false;
  return items;
}

module.exports = {
  __proto__: null,
  Map: collection(MapPrototypeGetSize, MapPrototypeEntries,
    (printer, pair, level) => `${printer.nested(pair[0], level)} => ${printer.nested(pair[1], level)}`),
  Set: collection(SetPrototypeGetSize, SetPrototypeValues, (printer, item, level) => printer.nested(item, level)),
  MapIterator: iterator('Map'),
  SetIterator: iterator('Set'),
  WeakMap: weak,
  WeakSet: weak,
  BigInt: boxed(BigIntPrototypeValueOf),
  Boolean: boxed(BooleanPrototypeValueOf),
  Number: boxed(NumberPrototypeValueOf),
  String: boxed(StringPrototypeValueOf),
  Symbol: boxed(SymbolPrototypeValueOf),
  Arguments(shape) {
    shape.open = '[Arguments] {';
  },
  Date(shape, date, printer) {
    literal(shape, printer, NumberIsNaN(DatePrototypeGetTime(date)) ? 'Invalid Date' : DatePrototypeToISOString(date));
  },
  RegExp(shape, regexp, printer) {
    const styled = literal(shape, printer, RegExpPrototypeToString(shape.name === null ? new RegExp(regexp) : regexp));
    shape.abridged = () => styled;
  },
  Promise(shape, promise) {
    labelled(shape, 'Promise');
    shape.items = (printer, _, level) => {
      const { state, value } = promiseDetails(promise);
      if (state === 'pending') return [printer.stylize('<pending>', 'special')];
      const text = printer.nested(value, level);
      return [state === 'rejected' ? `${printer.stylize('<rejected>', 'special')} ${text}` : text];
    };
  },
  Module(shape, namespace, printer) {
    labelled(shape, 'Module');
    // Object.keys would throw for an export that is not initialised yet.
    shape.keys = ObjectGetOwnPropertyNames(namespace);
    if (printer.options.showHidden) {
      ArrayPrototypePush(shape.keys, { key: SymbolToStringTag, value: 'Module', enumerable: false });
    }
    shape.items = () => [];
  },
  ArrayBuffer(shape, buffer, printer) {
    labelled(shape, require('internal/util/shared_memories').has(buffer) ? 'SharedArrayBuffer' : 'ArrayBuffer');
    if (!printer.bytesShown) shape.items = showBytes;
    addGetters(shape, buffer, ['byteLength']);
  },
  DataView(shape, view) {
    labelled(shape, 'DataView');
    addGetters(shape, view, ['byteLength', 'byteOffset', 'buffer']);
  },
  TypedArray(shape, array, printer) {
    const length = TypedArrayPrototypeGetLength(array);
    shape.open = `${title(shape, TypedArrayPrototypeGetSymbolToStringTag(array), `(${length})`)} [`;
    shape.close = ']';
    shape.list = true;
    if (length > 0 || printer.options.showHidden) shape.items = typedArrayItems;
  },
};
