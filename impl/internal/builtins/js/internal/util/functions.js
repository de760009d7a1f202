// The parts of node:util that wrap functions.

const {
  ArrayPrototypePop, ArrayPrototypePush, ObjectDefineProperties, ObjectDefineProperty, ObjectGetOwnPropertyDescriptors,
  ObjectGetPrototypeOf, ObjectSetPrototypeOf, Promise, ReflectApply, ReflectConstruct, SafeSet, Symbol, SymbolFor,
} = primordials;
const { validateFunction, validateString } = require('internal/validators');

const kCustom = SymbolFor('nodejs.util.promisify.custom');
// A built-in whose callback gets several results lists their names under this symbol.
const kResultNames = Symbol('customPromisifyArgs');

const markPromisified = (fn) => ObjectDefineProperty(fn, kCustom, { __proto__: null, configurable: true, value: fn });

function promisify(original) {
  validateFunction(original, 'original');
  if (original[kCustom]) {
    validateFunction(original[kCustom], 'util.promisify.custom');
    return markPromisified(original[kCustom]);
  }
  const names = original[kResultNames];
  function fn(...args) {
    return new Promise((resolve, reject) => {
      ArrayPrototypePush(args, (error, ...results) => {
        if (error) reject(error);
        else if (names === undefined || results.length < 2) resolve(results[0]);
        else resolve(Object.fromEntries(names.map((name, i) => [name, results[i]])));
      });
      ReflectApply(original, this, args);
    });
  }
  ObjectSetPrototypeOf(markPromisified(fn), ObjectGetPrototypeOf(original));
  return ObjectDefineProperties(fn, ObjectGetOwnPropertyDescriptors(original));
}
promisify.custom = kCustom;

function callbackify(original) {
  validateFunction(original, 'original');
  function callbackified(...args) {
    const last = ArrayPrototypePop(args);
    validateFunction(last, 'last argument');
    const callback = last.bind(this);
    // A callback could not tell a falsy reason from success.
    const asError = (reason) =>
      reason || Object.assign(require('internal/errors').coded('ERR_FALSY_VALUE_REJECTION'), { reason });
    ReflectApply(original, this, args).then(
      (value) => process.nextTick(callback, null, value),
      (reason) => process.nextTick(callback, asError(reason)));
  }
  const descriptors = ObjectGetOwnPropertyDescriptors(original);
  if (typeof descriptors.length?.value === 'number') descriptors.length.value++;
  if (typeof descriptors.name?.value === 'string') descriptors.name.value += 'Callbackified';
  return ObjectDefineProperties(callbackified, descriptors);
}

const reportedCodes = new SafeSet();

// deprecate warns once for each function, or once in all for those that share a code.
function deprecate(fn, message, code, { modifyPrototype = true } = {}) {
  if (code !== undefined) validateString(code, 'code');
  let warned = false;
  function deprecated(...args) {
    if (!warned && !process.noDeprecation) {
      warned = true;
      if (!reportedCodes.has(code)) process.emitWarning(message, 'DeprecationWarning', code, deprecated);
      if (code !== undefined) reportedCodes.add(code);
    }
    return new.target ? ReflectConstruct(fn, args, new.target) : ReflectApply(fn, this, args);
  }
  if (!modifyPrototype) return deprecated;
  ObjectSetPrototypeOf(deprecated, fn);
  if (fn.prototype) deprecated.prototype = fn.prototype;
  if (!internalBinding('release').has('DeprecateKeepsLength')) return deprecated;
  return ObjectDefineProperty(deprecated, 'length', { __proto__: null, value: fn.length });
}

module.exports = { callbackify, deprecate, kResultNames, promisify };
