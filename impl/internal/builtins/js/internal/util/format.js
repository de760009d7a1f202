// util.format. Strings and numbers are formatted without loading inspect.

const {
  JSONStringify, Number, NumberParseFloat, NumberParseInt, ObjectGetOwnPropertyDescriptor,
  ObjectGetPrototypeOf, ObjectIs, String, StringPrototypeIncludes, StringPrototypeIndexOf, StringPrototypeSlice,
  SymbolToPrimitive,
} = primordials;
const { loaded } = internalBinding('builtins');

let inspector;
const inspect = (value, options) => (inspector ??= require('internal/util/inspect')).inspect(value, options);
// Until inspect is loaded, nothing can have changed its default options.
const isUnstyled = (options) => inspector === undefined && options === undefined && !loaded('internal/util/inspect');
const plainNumber = (value) => (ObjectIs(value, -0) ? '-0' : `${value}`);

function formatNumber(value, options) {
  if (typeof value === 'number' && isUnstyled(options)) return plainNumber(value);
  return inspect(value, { ...options, colors: false });
}

// hasOwnConversion is true if the program, and not the language, says how the object becomes a string.
function hasOwnConversion(value) {
  const { isIntrinsicName } = require('internal/util/inspect/names');
  const object = internalBinding('types').proxyDetails(value)?.[0] ?? value;
  const keys = [];
  if (typeof object.toString === 'function') keys[keys.length] = 'toString';
  if (typeof object[SymbolToPrimitive] === 'function') keys[keys.length] = SymbolToPrimitive;
  for (let owner = object; owner !== null; owner = ObjectGetPrototypeOf(owner)) {
    for (let i = 0; i < keys.length; i++) {
      if (ObjectGetOwnPropertyDescriptor(owner, keys[i]) === undefined) continue;
      return owner === object || !isIntrinsicName(ObjectGetOwnPropertyDescriptor(owner, 'constructor')?.value?.name);
    }
  }
  return false;
}

const numeric = (convert) => (value, options) =>
  formatNumber(typeof value === 'symbol' ? NaN : convert(value), options);

const SPECIFIERS = {
  __proto__: null,
  s(value, options) {
    if (typeof value === 'number' || typeof value === 'bigint') return formatNumber(value, options);
    if (typeof value !== 'object' || value === null || hasOwnConversion(value)) return String(value);
    return inspect(value, { ...options, depth: 0, colors: false, compact: 3 });
  },
  d: numeric((value) => (typeof value === 'bigint' ? value : Number(value))),
  i: numeric((value) => (typeof value === 'bigint' ? value : NumberParseInt(value))),
  f: numeric(NumberParseFloat),
  j(value) {
    try {
      return JSONStringify(value);
    } catch (error) {
      if (error?.name === 'TypeError' && StringPrototypeIncludes(error.message, 'circular')) return '[Circular]';
      throw error;
    }
  },
  o: (value, options) => inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  O: inspect,
  c: () => '',
};

function formatLoose(value, options) {
  if (typeof value === 'string') return value;
  if (isUnstyled(options)) {
    if (typeof value === 'number') return plainNumber(value);
    if (typeof value === 'boolean' || value === undefined || value === null) return `${value}`;
  }
  return inspect(value, options);
}

// formatList formats the arguments of one call. The inspect options may be undefined.
function formatList(options, args) {
  if (args.length === 0) return '';
  const template = args[0];
  let text = '';
  let used = 1;
  if (typeof template === 'string' && args.length > 1) {
    let copied = 0;
    for (let at = StringPrototypeIndexOf(template, '%'); at >= 0; at = StringPrototypeIndexOf(template, '%', at + 2)) {
      const letter = template[at + 1];
      if (letter !== '%' && (used === args.length || SPECIFIERS[letter] === undefined)) continue;
      text += StringPrototypeSlice(template, copied, at);
      text += letter === '%' ? '%' : SPECIFIERS[letter](args[used++], options);
      copied = at + 2;
    }
    text += StringPrototypeSlice(template, copied);
  } else {
    text = formatLoose(template, options);
  }
  for (; used < args.length; used++) text += ` ${formatLoose(args[used], options)}`;
  return text;
}

const format = (...args) => formatList(undefined, args);

function formatWithOptions(options, ...args) {
  if (options === null || typeof options !== 'object') {
    throw require('internal/errors').invalidArgType('inspectOptions', 'object', options);
  }
  return formatList(options, args);
}

module.exports = { format, formatList, formatWithOptions };
