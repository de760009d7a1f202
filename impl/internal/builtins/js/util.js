// node:util. Most packages want only promisify, inherits or deprecate, so the larger parts load on first use.

const { defineLazy } = require('internal/bootstrap/lazy');
const { invalidArgType, outOfRange } = require('internal/errors');
const { refusal } = require('internal/unsupported');
const { debuglog } = require('internal/util/debuglog');
const { format, formatWithOptions } = require('internal/util/format');
const { callbackify, deprecate, promisify } = require('internal/util/functions');
const { validateBoolean, validateOneOf, validateString } = require('internal/validators');
const release = internalBinding('release');
const strings = internalBinding('strings');

function inherits(ctor, superCtor) {
  if (ctor === undefined || ctor === null) throw invalidArgType('ctor', 'Function', ctor);
  if (superCtor === undefined || superCtor === null) throw invalidArgType('superCtor', 'Function', superCtor);
  if (superCtor.prototype === undefined) throw invalidArgType('superCtor.prototype', 'Object', undefined);
  Object.defineProperty(ctor, 'super_', { configurable: true, writable: true, value: superCtor });
  Object.setPrototypeOf(ctor.prototype, superCtor.prototype);
}

function styleText(style, text, { validateStream = true, stream } = {}) {
  validateString(text, 'text');
  validateBoolean(validateStream, 'options.validateStream');
  const { colors } = module.exports.inspect;
  const nests = release.has('StyleTextNests');
  const styled = [style].flat().filter((name) => name !== 'none').reduceRight((inner, name) => {
    if (colors[name] === undefined) validateOneOf(name, 'format', Object.keys(colors));
    const [on, off] = colors[name].map((code) => `\x1b[${code}m`);
    // Bold and dim share their end code, which must therefore stay.
    const resume = off === '\x1b[22m' ? off + on : on;
    const resumed = inner.replaceAll(off, (_, at) => (nests && at + off.length < inner.length ? resume : off));
    return on + resumed + off;
  }, text);
  return !validateStream || require('internal/util/colors').wantsColor(stream ?? process.stdout) ? styled : text;
}

const getSystemErrorMap = () => new Map(internalBinding('util').systemErrors());

function describeSystemError(number, field) {
  if (typeof number !== 'number') throw invalidArgType('err', 'number', number);
  if (number >= 0 || !Number.isSafeInteger(number)) throw outOfRange('err', 'a negative integer', number);
  return getSystemErrorMap().get(number)?.[field] ?? `Unknown system error ${number}`;
}

module.exports = {
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  format,
  styleText,
  formatWithOptions,
  getSystemErrorMap,
  getSystemErrorName: (number) => describeSystemError(number, 0),
  getSystemErrorMessage: (number) => describeSystemError(number, 1),
  inherits,
  isDeepStrictEqual: (a, b, skipPrototype) => require('internal/util/equality')
    .isDeepStrictEqual(a, b, release.has('EqualitySkipsPrototypes') && skipPrototype),
  promisify,
  stripVTControlCharacters(text) {
    validateString(text, 'str');
    return strings.stripEscapes(text);
  },
  toUSVString: (value) => strings.wellFormed(`${value}`),
  async aborted(signal) {
    await new Promise((resolve) => require('internal/events/waiting').addAbortListener(signal, resolve));
  },
  parseEnv(text) {
    validateString(text, 'content');
    const variables = internalBinding('options').parseEnv(text);
    return release.has('ParsedEnvHasNoPrototype') ? { __proto__: null, ...variables } : variables;
  },
  parseArgs: (config) => require('internal/util/parse_args').parseArgs(config),
};

for (const name of ['MIMEParams', 'MIMEType', 'diff', 'transferableAbortController', 'transferableAbortSignal']) {
  module.exports[name] = refusal(`util.${name}`);
}

defineLazy(module.exports, 'inspect', () => require('internal/util/inspect').inspect);
if (release.has('UtilCallSites')) {
  defineLazy(module.exports, 'getCallSites', () => require('internal/util/callers').getCallSites);
}
defineLazy(module.exports, 'types', () => require('internal/util/types'));
defineLazy(module.exports, 'TextDecoder', () => require('internal/encoding').TextDecoder);
defineLazy(module.exports, 'TextEncoder', () => require('internal/encoding').TextEncoder);

function defineLegacy(name, code, advice, fn) {
  const message = `The \`util.${name}\` API is deprecated.${advice}`;
  module.exports[name] = release.has('UtilLegacyWarns') ? deprecate(fn, message, code) : fn;
}

defineLegacy('isArray', 'DEP0044', ' Please use `Array.isArray()` instead.', Array.isArray);
defineLegacy('_extend', 'DEP0060', ' Please use Object.assign() instead.', (target, source) =>
  (typeof source === 'object' ? Object.assign(target, source) : target));
if (!release.has('UtilLegacyRemoved')) require('internal/util/legacy').defineAll(defineLegacy);
