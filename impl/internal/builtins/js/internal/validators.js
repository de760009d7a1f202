// Argument checks. Each takes the value and then its name, and throws Node's error.
const { ArrayIsArray, ArrayPrototypeIncludes, ArrayPrototypeJoin, ArrayPrototypeMap, NumberIsInteger } = primordials;

const SAFE = 2 ** 53 - 1;
const errors = () => require('internal/errors');

const ofType = (type) => (value, name) => {
  if (typeof value !== type) throw errors().invalidArgType(name, type, value);
};

exports.validateString = ofType('string');
exports.validateNumber = ofType('number');
exports.validateBoolean = ofType('boolean');
exports.validateFunction = ofType('function');

exports.validateObject = (value, name) => {
  if (value === null || typeof value !== 'object' || ArrayIsArray(value)) {
    throw errors().invalidArgType(name, 'Object', value);
  }
};

exports.validateArray = (value, name) => {
  if (!ArrayIsArray(value)) throw errors().invalidArgType(name, 'Array', value);
};

exports.validateSignal = (value, name) => {
  if (value === null || typeof value !== 'object' || !('aborted' in value)) {
    throw errors().invalidArgType(name, 'AbortSignal', value);
  }
};

exports.validateInteger = (value, name, min = -SAFE, max = SAFE) => {
  exports.validateNumber(value, name);
  if (!NumberIsInteger(value)) throw errors().outOfRange(name, 'an integer', value);
  if (value < min || value > max) throw errors().outOfRange(name, `>= ${min} && <= ${max}`, value);
};

exports.validateOneOf = (value, name, allowed) => {
  if (ArrayPrototypeIncludes(allowed, value)) return;
  const shown = ArrayPrototypeMap(allowed, (item) => (typeof item === 'string' ? `'${item}'` : `${item}`));
  throw errors().invalidArgValue(name, value, `must be one of: ${ArrayPrototypeJoin(shown, ', ')}`);
};
