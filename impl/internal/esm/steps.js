// Resolving and loading one module: Node's default steps, and the switch that lets hooks stand in front of them.

const {
  ArrayIsArray, ArrayPrototypeJoin, StringPrototypeEndsWith, StringPrototypeSlice, StringPrototypeStartsWith,
} = primordials;
const binding = internalBinding('esm');
const { readNow } = require('internal/modules/esm/reading');

const explain = () => require('internal/modules/esm/explain');
const defaultConditions = ArrayPrototypeJoin(binding.conditions);

// Each is null, or has `resolve` and `load` like those below. `sync` hooks run first, and end in the `async` ones.
const hooks = { sync: null, async: null };

const isHooked = () => hooks.sync !== null || hooks.async !== null;

function locate(specifier, parentURL, conditions) {
  try {
    if (conditions === undefined) return binding.resolve(specifier, parentURL ?? '');
    return binding.resolveWith(specifier, parentURL ?? '', conditions);
  } catch (error) {
    throw explain().resolveFailure(error, specifier, parentURL);
  }
}

// Gives { url, format, importAttributes }. With `mayWait`, asynchronous hooks give a promise rather than block.
function resolve(specifier, parentURL, attributes, mayWait) {
  const first = hooks.sync ?? hooks.async;
  if (first !== null) return first.resolve(specifier, parentURL, attributes, mayWait);
  return { __proto__: null, url: locate(specifier, parentURL), format: undefined, importAttributes: undefined };
}

// Gives { format, source }, with `responseURL` if hooks moved it, and `foreign` if CommonJS came from a hook.
function load(url, format, attributes, mayWait, given) {
  const first = hooks.sync ?? hooks.async;
  if (first === null) return readModule(url, format, attributes, given, mayWait);
  return first.load(url, format, attributes, mayWait);
}

const readBytes = (url) => require('buffer').Buffer.from(binding.readBytes(url));
const readsCommonJSLater = (mayWait) => mayWait && !internalBinding('release').has('ImportReadsSynchronously');
const isAmbiguous = (format) => format === 'ambiguous' || format === 'ambiguous-typescript';

// The end of every chain of resolve hooks.
function defaultResolve(specifier, { parentURL, conditions }) {
  if (conditions !== undefined && !ArrayIsArray(conditions)) {
    throw require('internal/errors').invalidArgValue('conditions', conditions, 'expected an array');
  }
  const usual = conditions === undefined || ArrayPrototypeJoin(conditions) === defaultConditions;
  const url = locate(`${specifier}`, parentURL ? `${parentURL}` : undefined, usual ? undefined : conditions);
  if (url === specifier && !StringPrototypeStartsWith(url, 'file:')) return { __proto__: null, url };
  const format = binding.format(url);
  return { __proto__: null, url, format: isAmbiguous(format) ? null : format || undefined };
}

function readSource(url, mayWait) {
  if (StringPrototypeStartsWith(url, 'file:')) return readNow(url, mayWait);
  if (StringPrototypeStartsWith(url, 'data:')) return binding.read(url);
  if (StringPrototypeStartsWith(url, 'node:')) return null;
  throw explain().unsupportedScheme(url);
}

// Syntax detection: `format` is ambiguous.
function detectFormat(url, source, format) {
  const suffix = StringPrototypeSlice(format, 'ambiguous'.length);
  // Here alone, the stripper's errors name a file by its path.
  const text = suffix === '' ? source : stripTypes(source, binding.filePath(url));
  if (!binding.hasModuleSyntax(text)) return `commonjs${suffix}`;
  explain().warnOfTypelessPackage(url);
  return `module${suffix}`;
}

function stripTypes(source, url) {
  return require('internal/modules/cjs/typescript').stripModule(source, url);
}

// The default load step, with its source as text or bytes.
function readModule(url, hint, attributes, given, mayWait) {
  if (attributes !== undefined) explain().checkAttributeKeys(url, attributes);
  let source = hint === 'builtin' ? null : given ?? readSource(url, mayWait);
  let format = hint ?? binding.format(url);
  if (format === '') format = explain().unknownFormat(url);
  else if (isAmbiguous(format)) format = detectFormat(url, toText(source), format);
  if (attributes !== undefined || format === 'json') explain().checkType(url, format, attributes);
  if (format === 'builtin' || (format === 'commonjs' && readsCommonJSLater(mayWait))) source = null;
  if (format === 'wasm' && source !== given && typeof source === 'string') source = readBytes(url);
  return { format, source, responseURL: undefined, foreign: false };
}

// Hooks may give a source as bytes.
function toText(source) {
  if (typeof source === 'string') return source;
  if (source === null || source === undefined) throw explain().missingSource(source);
  return new (require('internal/encoding').TextDecoder)().decode(source);
}

// The text that JavaScript's parser gets.
function toJavaScript(source, format, url) {
  return StringPrototypeEndsWith(format, '-typescript') ? stripTypes(toText(source), url) : toText(source);
}

module.exports = { hooks, isHooked, resolve, load, defaultResolve, readModule, toText, toJavaScript };
