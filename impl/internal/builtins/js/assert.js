// node:assert. Messages are worded in internal/assert/messages, which loads only when an assertion fails.

const { coded, describeType, invalidArgType, invalidArgValue } = require('internal/errors');
const { validateFunction, validateObject } = require('internal/validators');
const { kindOf } = internalBinding('types');
const release = internalBinding('release');

const messages = () => require('internal/assert/messages');
const equality = () => require('internal/util/equality');
const inspect = (value, options) => require('internal/util/inspect').inspect(value, options);
const isError = (value) => value instanceof Error || kindOf(value) === 'Error';

class AssertionError extends Error {
  constructor(options) {
    validateObject(options, 'options');
    const { message, actual, expected, operator, stackStartFn = new.target } = options;
    super(messages().describe(operator, actual, expected, message));
    Object.assign(this, { generatedMessage: !message, code: 'ERR_ASSERTION', actual, expected, operator });
    if (release.has('AssertDiffRedesigned')) this.diff = 'simple';
    // The code is part of the stack's headline, but not of the name.
    const value = 'AssertionError [ERR_ASSERTION]';
    Object.defineProperty(this, 'name', { configurable: true, writable: true, value });
    Error.captureStackTrace(this, stackStartFn);
    void this.stack;
    this.name = 'AssertionError';
  }

  toString() { return `${this.name} [${this.code}]: ${this.message}`; }

  // The message already shows both values, so the properties only hint at them.
  [Symbol.for('nodejs.util.inspect.custom')](_, options) {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

// failure gives what to throw. `generated` is the message to use if the caller gave none.
function failure(stackStartFn, operator, actual, expected, message, generated) {
  if (isError(message)) return message;
  const error = new AssertionError({ stackStartFn, operator, actual, expected, message: message ?? generated });
  error.generatedMessage = !message;
  return error;
}

function check(fn, args) {
  const [value, message] = args;
  if (value) return;
  const generated = args.length === 0 ? 'No value argument passed to `assert.ok()`' : undefined;
  throw failure(fn, '==', value, true, message, generated ?? (message ? undefined : messages().describeCall(fn)));
}

function ok(...args) { check(ok, args); }

function strict(...args) { check(strict, args); }

function defineComparison(name, operator, holds) {
  const { [name]: assertion } = {
    [name](actual, expected, message) {
      if (arguments.length < 2) throw coded('ERR_MISSING_ARGS', '"actual" and "expected" arguments');
      if (!holds(actual, expected)) throw failure(assertion, operator, actual, expected, message);
    },
  };
  ok[name] = assertion;
}

function defineMatch(name, wanted, complaint) {
  const { [name]: assertion } = {
    [name](text, regexp, message) {
      if (kindOf(regexp) !== 'RegExp') throw invalidArgType('regexp', 'RegExp', regexp);
      if (typeof text === 'string' && regexp.test(text) === wanted) return;
      const generated = typeof text === 'string' ? messages().describeMatch(complaint, regexp, text) :
        `The "string" argument must be of type string. Received type ${typeof text} (${inspect(text)})`;
      throw failure(assertion, name, text, regexp, message, generated);
    },
  };
  ok[name] = assertion;
}

function fail(message) {
  throw failure(fail, 'fail', undefined, undefined, message, 'Failed');
}

function ifError(value) {
  if (value === undefined || value === null) return;
  const detail = typeof value.message === 'string' ? value.message || value.constructor?.name : inspect(value);
  throw failure(ifError, 'ifError', value, null, `ifError got unwanted exception: ${detail}`);
}

// outcomeOf gives [thrown], or [] if nothing was.
function outcomeOf(fn) {
  validateFunction(fn, 'fn');
  try {
    fn();
    return [];
  } catch (error) {
    return [error];
  }
}

async function settlementOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (typeof promise?.then !== 'function' || typeof promise.catch !== 'function') {
    if (promise === source) throw invalidArgType('promiseFn', ['Function', 'Promise'], source);
    throw coded('ERR_INVALID_RETURN_VALUE/promise', describeType(promise));
  }
  try {
    await promise;
    return [];
  } catch (error) {
    return [error];
  }
}

const isErrorClass = (fn) => fn === Error || Object.prototype.isPrototypeOf.call(Error, fn);

function propertyMismatch(thrown, expected, message) {
  if (typeof thrown !== 'object' || thrown === null) {
    return messages().describe('deepStrictEqual', thrown, expected, message);
  }
  const keys = [...Object.keys(expected), ...(isError(expected) ? ['name', 'message'] : [])];
  if (keys.length === 0) throw invalidArgValue('error', expected, 'may not be an empty object');
  const matches = (key) => key in thrown && (equality().isDeepStrictEqual(thrown[key], expected[key]) ||
    (typeof thrown[key] === 'string' && kindOf(expected[key]) === 'RegExp' && expected[key].test(thrown[key])));
  return keys.every(matches) ? undefined : messages().describeProperties(thrown, expected, keys, matches);
}

// mismatch says why what was thrown is not what was expected, or gives nothing.
function mismatch(thrown, expected, message) {
  if (kindOf(expected) === 'RegExp') {
    return expected.test(String(thrown)) ? undefined : messages().describeMatch('did not', expected, String(thrown));
  }
  if (typeof expected !== 'function') return propertyMismatch(thrown, expected, message);
  if (expected.prototype !== undefined && thrown instanceof expected) return undefined;
  if (isErrorClass(expected)) return messages().describeClass(thrown, expected);
  const verdict = expected.call({}, thrown);
  return verdict === true ? undefined : messages().describeVerdict(thrown, expected, verdict);
}

function expectFailure(fn, noun, outcome, expected, message) {
  const [thrown] = outcome;
  if (typeof expected === 'string' && message === undefined) {
    if (outcome.length > 0 && (thrown?.message ?? thrown) === expected) {
      const what = thrown === expected ? 'error' : 'error message';
      throw coded('ERR_AMBIGUOUS_ARGUMENT', what, expected);
    }
    expectFailure(fn, noun, outcome, undefined, expected);
    return;
  }
  const anything = expected === undefined || expected === null;
  if (!anything && Object(expected) !== expected) {
    throw invalidArgType('error', ['Object', 'Error', 'Function', 'RegExp'], expected);
  }
  if (outcome.length === 0) {
    const name = expected?.name ? ` (${expected.name})` : '';
    throw failure(fn, fn.name, undefined, expected, `Missing expected ${noun}${name}${message ? `: ${message}` : '.'}`);
  }
  const complaint = anything ? undefined : mismatch(thrown, expected, message);
  if (complaint !== undefined) throw failure(fn, fn.name, thrown, expected, message, complaint);
}

function expectSuccess(fn, noun, outcome, unwanted, message) {
  if (outcome.length === 0) return;
  const [thrown] = outcome;
  const [filter, note] = typeof unwanted === 'string' ? [undefined, unwanted] : [unwanted, message];
  if (filter && typeof filter !== 'function' && kindOf(filter) !== 'RegExp') {
    throw invalidArgType('expected', ['Function', 'RegExp'], filter);
  }
  if (filter && mismatch(thrown, filter) !== undefined) throw thrown;
  const text = `Got unwanted ${noun}${note ? `: ${note}` : '.'}\nActual message: "${thrown?.message}"`;
  throw failure(fn, fn.name, thrown, filter, text);
}

function throws(fn, expected, message) { expectFailure(throws, 'exception', outcomeOf(fn), expected, message); }

function doesNotThrow(fn, error, message) { expectSuccess(doesNotThrow, 'exception', outcomeOf(fn), error, message); }

async function rejects(source, expected, message) {
  expectFailure(rejects, 'rejection', await settlementOf(source), expected, message);
}

async function doesNotReject(source, error, message) {
  expectSuccess(doesNotReject, 'rejection', await settlementOf(source), error, message);
}

// eslint-disable-next-line eqeqeq
const looselyEqual = (a, b) => a == b || Object.is(a, b);

Object.assign(ok, { AssertionError, ok, fail });
defineComparison('equal', '==', looselyEqual);
defineComparison('notEqual', '!=', (a, b) => !looselyEqual(a, b));
for (const [name, holds] of Object.entries({
  deepEqual: (a, b) => equality().isDeepEqual(a, b),
  notDeepEqual: (a, b) => !equality().isDeepEqual(a, b),
  deepStrictEqual: (a, b) => equality().isDeepStrictEqual(a, b),
  notDeepStrictEqual: (a, b) => !equality().isDeepStrictEqual(a, b),
  strictEqual: Object.is,
  notStrictEqual: (a, b) => !Object.is(a, b),
  partialDeepStrictEqual: (a, b) => equality().isPartialStrictEqual(a, b),
})) defineComparison(name, name, holds);
if (!release.has('AssertPartial')) delete ok.partialDeepStrictEqual;
defineMatch('match', true, 'did not');
defineMatch('doesNotMatch', false, 'was expected to not');
Object.assign(ok, { throws, rejects, doesNotThrow, doesNotReject, ifError, strict });

Object.assign(strict, ok, {
  equal: ok.strictEqual,
  notEqual: ok.notStrictEqual,
  deepEqual: ok.deepStrictEqual,
  notDeepEqual: ok.notDeepStrictEqual,
});

module.exports = ok;
