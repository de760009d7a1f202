// util.types.

const { ArrayBufferIsView, SymbolToStringTag, TypedArrayPrototypeGetSymbolToStringTag } = primordials;
const { kindOf } = internalBinding('types');

const is = (kind) => (value) => kindOf(value) === kind;
const isArrayOf = (type) => (value) => TypedArrayPrototypeGetSymbolToStringTag(value) === `${type}Array`;
// Async generators are made of plain generators and ordinary objects here, so only their tags tell.
const isTagged = (value, tag) => kindOf(value) !== '' && kindOf(value) !== 'Proxy' && value[SymbolToStringTag] === tag;
const BOXES = { __proto__: null, BigInt: true, Boolean: true, Number: true, String: true, Symbol: true };
const isShared = (value) => kindOf(value) === 'ArrayBuffer' && require('internal/util/shared_memories').has(value);
// For the kinds of value that cannot exist in gonode.
const never = () => false;

module.exports = {
  isArgumentsObject: is('Arguments'),
  isArrayBuffer: (value) => kindOf(value) === 'ArrayBuffer' && !isShared(value),
  isAsyncFunction: (value) => kindOf(value) === 'AsyncFunction' || isTagged(value, 'AsyncGeneratorFunction'),
  isBigIntObject: is('BigInt'),
  isBooleanObject: is('Boolean'),
  isDate: is('Date'),
  isExternal: never,
  isGeneratorFunction: is('GeneratorFunction'),
  isGeneratorObject: (value) => kindOf(value) === 'Generator' || isTagged(value, 'AsyncGenerator'),
  isMap: is('Map'),
  isMapIterator: is('MapIterator'),
  isModuleNamespaceObject: is('Module'),
  isNativeError: is('Error'),
  isNumberObject: is('Number'),
  isPromise: is('Promise'),
  isProxy: is('Proxy'),
  isRegExp: is('RegExp'),
  isSet: is('Set'),
  isSetIterator: is('SetIterator'),
  isSharedArrayBuffer: isShared,
  isStringObject: is('String'),
  isSymbolObject: is('Symbol'),
  isWeakMap: is('WeakMap'),
  isWeakSet: is('WeakSet'),
  isAnyArrayBuffer: is('ArrayBuffer'),
  isBoxedPrimitive: (value) => kindOf(value) in BOXES,
  isArrayBufferView: ArrayBufferIsView,
  isDataView: is('DataView'),
  isTypedArray: is('TypedArray'),
  isUint8Array: isArrayOf('Uint8'),
  isUint8ClampedArray: isArrayOf('Uint8Clamped'),
  isUint16Array: isArrayOf('Uint16'),
  isUint32Array: isArrayOf('Uint32'),
  isInt8Array: isArrayOf('Int8'),
  isInt16Array: isArrayOf('Int16'),
  isInt32Array: isArrayOf('Int32'),
  isFloat16Array: isArrayOf('Float16'),
  isFloat32Array: isArrayOf('Float32'),
  isFloat64Array: isArrayOf('Float64'),
  isBigInt64Array: isArrayOf('BigInt64'),
  isBigUint64Array: isArrayOf('BigUint64'),
  isKeyObject: (value) => require('internal/crypto/keys').isKeyObject(value),
  isCryptoKey: never,
};
