// util.inspect: its options, and the walk over a value. What each kind of object looks like is in inspect/shapes,
// and how entries are put on lines is in inspect/layout.

const {
  ArrayPrototypeIncludes, ArrayPrototypeIndexOf, ArrayPrototypePop, ArrayPrototypePush,
  ArrayPrototypeSlice, ArrayPrototypeSort, ObjectAssign, ObjectDefineProperty, ObjectGetOwnPropertyDescriptor,
  ObjectKeys, ObjectSeal, ReflectApply, StringPrototypeRepeat, StringPrototypeReplaceAll, SymbolFor,
} = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');
const { arrange } = require('internal/util/inspect/layout');
const { showKey, showPrimitive } = require('internal/util/inspect/primitives');
const { shapeOf } = require('internal/util/inspect/shapes');
const { kindOf, proxyDetails } = internalBinding('types');
const { width } = internalBinding('strings');
const release = internalBinding('release');

const custom = SymbolFor('nodejs.util.inspect.custom');

const defaults = ObjectSeal({
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
});

const plain = (text) => text;

function coloured(text, style) {
  const choice = inspect.styles[style];
  if (typeof choice === 'function') return choice(text);
  const codes = inspect.colors[choice];
  return codes === undefined ? text : `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m`;
}

// A Printer is one call of inspect. `level` counts the objects around a value, and `indent` the columns before it.
class Printer {
  indent = 0;
  ancestors = [];
  // The objects that turned out to contain themselves; each is known by its position, from 1.
  cycles = [];
  // The level of the object opened last, which tells its ancestors how deeply nested their contents are.
  lastOpened = 0;
  // True inside a typed array, whose buffer need not repeat its bytes.
  bytesShown = false;

  constructor(options) {
    this.options = options;
    this.stylize = options.stylize = options.colors ? coloured : options.stylize;
    this.depth = options.depth ?? Infinity;
    this.maxItems = options.maxArrayLength ?? Infinity;
  }

  nested(value, level, columns = 2) {
    this.indent += columns;
    const text = this.show(value, level);
    this.indent -= columns;
    return text;
  }

  reindent(text) {
    if (this.indent === 0) return text;
    return StringPrototypeReplaceAll(text, '\n', `\n${StringPrototypeRepeat(' ', this.indent)}`);
  }

  show(value, level) {
    if (value === null || (typeof value !== 'object' && typeof value !== 'function')) return showPrimitive(this, value);
    const proxy = proxyDetails(value);
    if (proxy === undefined) return this.showCustom(value, value, level) ?? this.showObject(value, level);
    if (proxy[0] === null) return this.stylize('<Revoked Proxy>', 'special');
    if (this.options.showProxy) return this.showProxy(proxy, level);
    // The target is shown so that no trap runs.
    const text = this.showCustom(proxy[0], value, level);
    if (text !== undefined) return text;
    if (!release.has('InspectMarksProxies')) return this.showObject(proxy[0], level);
    return `${this.stylize('Proxy(', 'special')}${this.show(proxy[0], level)}${this.stylize(')', 'special')}`;
  }

  showProxy(proxy, level) {
    if (level > this.depth) return this.stylize('Proxy [Array]', 'special');
    const entries = [this.nested(proxy[0], level + 1), this.nested(proxy[1], level + 1)];
    return arrange(this, { head: '', open: 'Proxy [', close: ']', list: true }, entries, level);
  }

  // showCustom gives nothing unless the object has a way of its own to be shown.
  showCustom(object, receiver, level) {
    if (!this.options.customInspect) return undefined;
    const method = object[custom];
    if (typeof method !== 'function' || method === inspect) return undefined;
    if (ObjectGetOwnPropertyDescriptor(object, 'constructor')?.value?.prototype === object) return undefined;
    const depthLeft = this.options.depth === null ? null : this.depth - level;
    const result = ReflectApply(method, receiver, [depthLeft, { ...this.options }, inspect]);
    if (result === receiver) return undefined;
    return typeof result === 'string' ? this.reindent(result) : this.show(result, level);
  }

  showObject(object, level) {
    if (ArrayPrototypeIncludes(this.ancestors, object)) {
      if (!ArrayPrototypeIncludes(this.cycles, object)) ArrayPrototypePush(this.cycles, object);
      return this.stylize(`[Circular *${ArrayPrototypeIndexOf(this.cycles, object) + 1}]`, 'special');
    }
    const shape = shapeOf(this, object, level);
    if (shape.items === undefined && shape.keys.length === 0 && shape.inherited.length === 0) {
      return shape.head === '' ? shape.open + shape.close : shape.head;
    }
    if (level > this.depth) return shape.abridged();

    ArrayPrototypePush(this.ancestors, object);
    this.lastOpened = level;
    const entries = this.entriesOf(object, shape, level + 1);
    ArrayPrototypePop(this.ancestors);

    const cycle = ArrayPrototypeIndexOf(this.cycles, object) + 1;
    if (cycle > 0) {
      const mark = this.stylize(`<ref *${cycle}>`, 'special');
      if (this.options.compact === true) shape.open = `${mark} ${shape.open}`;
      else shape.head = shape.head === '' ? mark : `${mark} ${shape.head}`;
    }
    return arrange(this, shape, entries, level, object);
  }

  entriesOf(object, { items, keys, inherited, list }, level) {
    let entries = items?.(this, object, level) ?? [];
    const itemCount = entries.length;
    for (let i = 0; i < keys.length; i++) ArrayPrototypePush(entries, this.showProperty(object, keys[i], level, list));
    for (let i = 0; i < inherited.length; i++) {
      const text = this.showProperty(inherited[i].owner, inherited[i].key, level, false, object);
      ArrayPrototypePush(entries, this.options.colors ? `\x1b[2m${text}\x1b[22m` : text);
    }
    const { sorted } = this.options;
    if (sorted) {
      const fixed = list ? itemCount : 0;
      const rest = ArrayPrototypeSort(ArrayPrototypeSlice(entries, fixed), sorted === true ? undefined : sorted);
      entries = ArrayPrototypeSlice(entries, 0, fixed);
      for (let i = 0; i < rest.length; i++) ArrayPrototypePush(entries, rest[i]);
    }
    return entries;
  }

  // In place of a key, a shape may give a descriptor with a `key`, for what is shown as a property but is none.
  showProperty(owner, key, level, inList, receiver = owner) {
    let descriptor = key;
    try {
      if (typeof key === 'object') ({ key } = key);
      else descriptor = ObjectGetOwnPropertyDescriptor(owner, key) ?? { value: owner[key], enumerable: true };
    } catch (error) {
      if (kindOf(owner) !== 'Module') throw error;
      return `${showKey(this, key, true)}: ${this.stylize('<uninitialized>', 'special')}`;
    }
    const name = showKey(this, key, descriptor.enumerable);
    if (this.options.compact !== true || inList || descriptor.value === undefined) {
      return `${name}: ${this.showSlot(descriptor, receiver, level)}`;
    }
    const text = this.nested(descriptor.value, level, 3);
    const gap = width(text) > this.options.breakLength ? `\n${StringPrototypeRepeat(' ', this.indent + 3)}` : ' ';
    return `${name}:${gap}${text}`;
  }

  // showSlot shows what a property holds: a value, or accessors.
  showSlot({ value, get, set }, receiver, level) {
    if (get === undefined) return set === undefined ? this.nested(value, level) : this.stylize('[Setter]', 'special');
    const label = set === undefined ? 'Getter' : 'Getter/Setter';
    const { getters } = this.options;
    const special = (text) => this.stylize(text, 'special');
    if (getters !== true && getters !== (set === undefined ? 'get' : 'set')) return special(`[${label}]`);
    let text;
    try {
      const got = ReflectApply(get, receiver, []);
      text = this.nested(got, level);
      if (typeof got === 'object' && got !== null) return `${special(`[${label}]`)} ${text}`;
    } catch (error) {
      const reason = release.has('InspectShowsGetterError') ? this.nested(error, level) : error.message;
      text = `<Inspection threw (${reason})>`;
    }
    return `${special(`[${label}:`)} ${text}${special(']')}`;
  }
}

function inspect(value, options) {
  const settings = { stylize: plain, ...defaults };
  if (arguments.length > 2) {
    // The oldest signature is (value, showHidden, depth, colors).
    if (arguments[2] !== undefined) settings.depth = arguments[2];
    if (arguments[3] !== undefined) settings.colors = arguments[3];
  }
  if (typeof options === 'boolean') {
    settings.showHidden = options;
  } else if (options) {
    const names = ObjectKeys(options);
    for (let i = 0; i < names.length; i++) settings[names[i]] = options[names[i]];
    // Options that a custom method passes on still hold the outer call's colouring.
    if (settings.stylize === coloured) settings.stylize = plain;
  }
  return new Printer(settings).show(value, 0);
}

inspect.custom = custom;
ObjectDefineProperty(inspect, 'defaultOptions', {
  get: () => defaults,
  set(options) {
    require('internal/validators').validateObject(options, 'options');
    ObjectAssign(defaults, options);
  },
});

// The colour tables are needed only once something is coloured.
defineLazy(inspect, 'colors', () => require('internal/util/inspect/palette').colors);
defineLazy(inspect, 'styles', () => require('internal/util/inspect/palette').styles);

module.exports = { inspect };
