// Makes Node's coded errors. The sentences are in package nodeerr; this file describes the values that go into them.
const {
  ArrayIsArray, ArrayPrototypeJoin, ArrayPrototypeMap, ArrayPrototypePush, ArrayPrototypeSlice, JSONStringify,
  MathAbs, NumberIsInteger, String, StringPrototypeEndsWith, StringPrototypeIncludes, StringPrototypeSlice,
  StringPrototypeToLowerCase,
} = primordials;
const { make } = internalBinding('nodeerr');

const inspect = (value, options) => require('internal/util/inspect').inspect(value, options);
const coded = (key, ...args) => make(key, ArrayPrototypeMap(args, (arg) => String(arg)));
const role = (name) => (StringPrototypeIncludes(name, '.') ? 'property' : 'argument');
const shorten = (text, limit, keep) => (text.length > limit ? `${StringPrototypeSlice(text, 0, keep)}...` : text);

function alternatives(items) {
  if (items.length < 3) return ArrayPrototypeJoin(items, ' or ');
  return `${ArrayPrototypeJoin(ArrayPrototypeSlice(items, 0, -1), ', ')}, or ${items[items.length - 1]}`;
}

// What follows "Received" in a complaint about a type.
function describeType(value) {
  if (value === null || value === undefined) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    return value.constructor?.name ? `an instance of ${value.constructor.name}` : inspect(value, { depth: -1 });
  }
  if (typeof value !== 'string') return `type ${typeof value} (${inspect(value)})`;
  const text = shorten(value, 28, 25);
  return `type string (${StringPrototypeIncludes(text, "'") ? JSONStringify(text) : `'${text}'`})`;
}

const PRIMITIVES = ' string function number object Function Object boolean bigint symbol ';

// Words a list such as ['string', 'Buffer', 'an integer'].
function describeExpected(expected) {
  const types = [];
  const classes = [];
  const others = [];
  let anyObject = false;
  ArrayPrototypeMap(expected, (name) => {
    const lower = StringPrototypeToLowerCase(name);
    anyObject ||= lower === 'object';
    if (StringPrototypeIncludes(PRIMITIVES, ` ${name} `)) ArrayPrototypePush(types, lower);
    else if (name[0] !== lower[0] && !StringPrototypeIncludes(name, ' ')) ArrayPrototypePush(classes, name);
    else ArrayPrototypePush(others, name);
  });
  let primitives = types;
  if (anyObject && classes.length > 0) {
    primitives = primordials.ArrayPrototypeFilter(types, (type) => type !== 'object');
    ArrayPrototypePush(classes, 'Object');
  }
  const groups = [];
  if (primitives.length > 0) {
    ArrayPrototypePush(groups, `${primitives.length > 1 ? 'one ' : ''}of type ${alternatives(primitives)}`);
  }
  if (classes.length > 0) ArrayPrototypePush(groups, `an instance of ${alternatives(classes)}`);
  if (others.length > 1) ArrayPrototypePush(groups, `one of ${alternatives(others)}`);
  if (others.length === 1) {
    ArrayPrototypePush(groups, others[0] === StringPrototypeToLowerCase(others[0]) ? others[0] : `an ${others[0]}`);
  }
  return ArrayPrototypeJoin(groups, ' or ');
}

function invalidArgType(name, expected, value) {
  const subject = StringPrototypeEndsWith(name, ' argument') ? name : `"${name}" ${role(name)}`;
  const wanted = describeExpected(ArrayIsArray(expected) ? expected : [expected]);
  return coded('ERR_INVALID_ARG_TYPE', subject, wanted, describeType(value));
}

function invalidArgValue(name, value, reason = 'is invalid') {
  return coded('ERR_INVALID_ARG_VALUE', role(name), name, reason, shorten(inspect(value), 128, 128));
}

function outOfRange(name, range, value) {
  const whole = typeof value === 'bigint' || NumberIsInteger(value);
  const numericSeparator = whole && MathAbs(primordials.Number(value)) > 2 ** 32;
  return coded('ERR_OUT_OF_RANGE', name, range, inspect(value, { numericSeparator }));
}

const unsupported = (name) => coded('ERR_GONODE_UNSUPPORTED', name);

module.exports = { coded, describeType, invalidArgType, invalidArgValue, outOfRange, unsupported };
