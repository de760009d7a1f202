// Carries what one thread threw to another. Unlike a clone, an error keeps its properties, and nothing is refused.

const { kindOf } = internalBinding('types');
const { serialize } = require('internal/thread/clone');

const CLASSES = ['Error', 'EvalError', 'RangeError', 'ReferenceError', 'SyntaxError', 'TypeError', 'URIError'];
const kInspect = Symbol.for('nodejs.util.inspect.custom');

function orNothing(compute) {
  try {
    return compute();
  } catch {
    return undefined;
  }
}

const ifCloneable = (record) => record && orNothing(() => serialize(record) && record);

const isStandard = (holder) => holder.constructor?.prototype === holder && CLASSES.includes(holder.constructor.name);

// The error's class is lost, so what it inherits from that goes along. Functions and symbols stay behind.
function describeError(error, outer) {
  const properties = new Map();
  let holder = error;
  for (; !isStandard(holder); holder = Object.getPrototypeOf(holder)) {
    for (const key of Object.getOwnPropertyNames(holder).filter((name) => !properties.has(name))) {
      const value = orNothing(() => error[key]);
      if (key !== 'cause' && (typeof value === 'function' || typeof value === 'symbol')) continue;
      const { enumerable } = Object.getOwnPropertyDescriptor(holder, key);
      properties.set(key, { enumerable, value: key === 'cause' ? describe(value, [...outer, error]) : value });
    }
  }
  return { kind: 'error', base: holder.constructor.name, properties };
}

// Gives a record that can be cloned. `outer` lists the errors of which the value is a cause.
function describe(value, outer = []) {
  if (typeof value === 'symbol') return { kind: 'symbol', value: value.description };
  if (outer.includes(value)) return { kind: 'value', value: '[Circular]' };
  const inspected = () => require('internal/util/inspect').inspect(value);
  const isError = kindOf(value) === 'Error' || orNothing(() => value instanceof primordials.Error);
  return (isError && ifCloneable(orNothing(() => describeError(value, outer)))) ||
    orNothing(() => typeof value[kInspect] === 'function' && { kind: 'inspected', value: inspected() }) ||
    ifCloneable({ kind: 'value', value }) || { kind: 'value', value: inspected() };
}

function revive({ kind, value, base, properties }) {
  if (kind === 'value') return value;
  if (kind === 'symbol') return Symbol.for(value);
  if (kind === 'inspected') return { [kInspect]: () => value };
  const error = new primordials[base]();
  error.stack = undefined;
  for (const [key, property] of properties) {
    if (key === 'cause') property.value = revive(property.value);
    Object.defineProperty(error, key, { ...property, writable: true, configurable: true });
  }
  return error;
}

module.exports = { describe, revive };
