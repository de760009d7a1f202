// What each kind of object looks like. The commonest kinds are here, and the others in inspect/exotic.
//
// A shape is printed as `head open items, keys close`. With no items and no keys it is just `head`, or else
// `open close`; beyond the depth limit it is `abridged()`. The items of a `list` may be set in columns.

const {
  ArrayPrototypeFilter, ArrayPrototypePush, ArrayPrototypeSplice, Error,
  FunctionPrototypeToString, MathMax, MathMin, ObjectGetOwnPropertyDescriptor, ObjectGetPrototypeOf, ObjectKeys,
  RegExpPrototypeExec, String, SymbolIterator,
} = primordials;
const {
  classOf, inheritedKeys, isIndex, isInstance, isIntrinsicName, keysOf, tagOf, title,
} = require('internal/util/inspect/names');
const { count } = require('internal/util/inspect/primitives');
const { isSloppyFunction, kindOf } = internalBinding('types');

const NOTHING = [];
// Node takes a parenthesis before the body to mean a method named "class", even in `class A extends mixin(B) {}`.
const CLASS_SOURCE = /^class(?:\/\*[^]*?\*\/|\/\/.*\n|[^({])*\{/;

// Runs of holes count as one item each.
function arrayItems(printer, array, level) {
  const items = [];
  let indexes;
  let nextIndex = 0;
  let at = 0;
  while (at < array.length && items.length < printer.maxItems) {
    const descriptor = ObjectGetOwnPropertyDescriptor(array, at);
    if (descriptor !== undefined) {
      ArrayPrototypePush(items, printer.showSlot(descriptor, array, level));
      at++;
      continue;
    }
    indexes ??= ArrayPrototypeFilter(ObjectKeys(array), isIndex);
    while (indexes[nextIndex] < at) nextIndex++;
    const end = MathMin(indexes[nextIndex] ?? Infinity, array.length);
    ArrayPrototypePush(items, printer.stylize(`<${count(MathMax(end - at, 1), 'empty item')}>`, 'undefined'));
    at = MathMax(end, at + 1);
  }
  if (at < array.length) ArrayPrototypePush(items, `... ${count(array.length - at, 'more item')}`);
  return items;
}

function asArray(shape, array) {
  const ordinary = shape.name === 'Array' && shape.tag === '';
  shape.open = ordinary ? '[' : `${title(shape, 'Array', `(${array.length})`)} [`;
  shape.close = ']';
  shape.list = true;
  if (array.length > 0) shape.items = arrayItems;
}

function asObject(shape) {
  if (shape.name !== 'Object' || shape.tag !== '') shape.open = `${title(shape, 'Object')} {`;
}

function classHead({ name, tag }, fn) {
  const own = ObjectGetOwnPropertyDescriptor(fn, 'name') === undefined ? '' : fn.name;
  let text = `class ${String(own || '(anonymous)')}`;
  if (name !== 'Function' && name !== null) text += ` [${name}]`;
  if (tag !== '' && tag !== name) text += ` [${tag}]`;
  const parent = name === null ? '[null prototype]' : ObjectGetPrototypeOf(fn).name;
  return parent ? `[${text} extends ${String(parent)}]` : `[${text}]`;
}

function functionHead({ name, tag, kind: slots }, fn) {
  // An async generator function is made of a plain generator function here.
  const kind = slots === 'GeneratorFunction' && tag === 'AsyncGeneratorFunction' ? tag : slots;
  let text = `[${kind}${name === null ? ' (null prototype)' : ''}`;
  text += fn.name === '' ? ' (anonymous)]' : `: ${String(fn.name)}]`;
  if (name !== kind && name !== null) text += ` ${name}`;
  return tag === '' || tag === name ? text : `${text} [${tag}]`;
}

function asFunction(shape, fn, printer) {
  const isClass = RegExpPrototypeExec(CLASS_SOURCE, FunctionPrototypeToString(fn)) !== null;
  shape.head = isClass ? classHead(shape, fn) : functionHead(shape, fn);
  if (shape.keys.length === 0) shape.head = printer.stylize(shape.head, 'special');
  if (!printer.options.showHidden || isClass) return;
  // V8 long gave every sloppy function two more properties.
  if (isSloppyFunction(fn) && !internalBinding('release').has('NoOwnCallerAndArguments')) {
    ArrayPrototypeSplice(shape.keys, 2, 0, { key: 'arguments', value: null }, { key: 'caller', value: null });
  }
}

const ITERABLE = { __proto__: null, Array: true, Map: true, Set: true, TypedArray: true };

function shapeOf(printer, object, level) {
  const { showHidden } = printer.options;
  let kind = kindOf(object);
  const fallback = kind === 'Array' || kind === 'Error' || kind === 'Function' ? kind : 'Object';
  const name = classOf(printer, object, level, fallback);
  // A collection that was given an unrelated prototype passes for an ordinary object.
  if (ITERABLE[kind] && name !== null && !(SymbolIterator in object)) kind = 'Object';
  if (kind === 'Object' && name !== 'Object' && isInstance(object, Error)) kind = 'Error';
  const indexed = kind === 'Array' || kind === 'TypedArray' || kind === 'String';
  const shape = {
    kind,
    name,
    tag: tagOf(object, showHidden),
    keys: kind === 'Module' ? NOTHING : keysOf(object, showHidden, indexed),
    inherited: showHidden && level <= printer.depth && !isIntrinsicName(name) ? inheritedKeys(object) : NOTHING,
    head: '',
    open: '{',
    close: '}',
    list: false,
    items: undefined,
    abridged() {
      const text = title(shape, fallback);
      return printer.stylize(name === null ? text : `[${text}]`, 'special');
    },
  };
  if (kind === 'Object') asObject(shape);
  else if (kind === 'Array') asArray(shape, object);
  else if (typeof object === 'function') asFunction(shape, object, printer);
  else if (kind === 'Error') require('internal/util/inspect/error').asError(shape, object, printer);
  else (require('internal/util/inspect/exotic')[kind] ?? asObject)(shape, object, printer);
  return shape;
}

module.exports = { shapeOf };
