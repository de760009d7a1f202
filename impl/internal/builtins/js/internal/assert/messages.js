// The messages of failed assertions.

const { diffLines } = require('internal/assert/diff');
const { inspect } = require('internal/util/inspect');
const redesigned = internalBinding('release').has('AssertDiffRedesigned');

const DIFFERENT = {
  __proto__: null,
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  partialDeepStrictEqual: 'Expected values to be partially and strictly deep-equal:',
};

const isObject = (value) => typeof value === 'object' && value !== null;
const cut = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 3)}...` : text);

// An error is shown without its stack, which would differ in any case.
function show(value) {
  let shown = value;
  if (value instanceof Error) {
    shown = Object.assign(Object.create(Object.getPrototypeOf(value)), value);
    for (const key of ['message', 'cause']) {
      if (Object.hasOwn(value, key)) Object.defineProperty(shown, key, { value: value[key] });
    }
  }
  return inspect(shown, {
    compact: false, customInspect: false, depth: 1000, maxArrayLength: Infinity, sorted: true, getters: true,
  });
}

function isBrief(actual, expected, a, b) {
  if (actual === 0 && expected === 0) return false;
  if (!redesigned) return !isObject(actual) && !isObject(expected) && a.length + b.length <= 12;
  const quotes = [actual, expected].filter((value) => typeof value === 'string').length * 2;
  return a.length + b.length - quotes <= 12;
}

// caret points at the first character in which two short lines differ, unless that is obvious.
function caret(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at > 2 && a !== b && a.length + b.length < 80 ? [`${' '.repeat(at + 2)}^`] : [];
}

function describeDifference(operator, actual, expected, message) {
  const [a, b] = [show(actual), show(expected)];
  const single = !a.includes('\n') && !b.includes('\n');
  const objects = isObject(actual) && isObject(expected);
  const byReference = operator === 'strictEqual' &&
    (objects || (typeof actual === 'function' && typeof expected === 'function'));
  const head = message ||
    (byReference ? 'Expected "actual" to be reference-equal to "expected":' : DIFFERENT[operator]);
  if (a === b && (objects || !redesigned)) {
    return `${message || 'Values have same structure but are not reference-equal:'}\n\n${a}\n`;
  }
  if (single && !objects && isBrief(actual, expected, a, b)) return `${head}\n\n${a} !== ${b}\n`;
  const lines = single ? [`+ ${a}`, `- ${b}`, ...(objects ? [] : caret(a, b))] :
    diffLines(a.split('\n'), b.split('\n'), redesigned);
  let legend = '+ actual - expected';
  if (lines.includes('...')) legend += redesigned ? '\n... Skipped lines' : ' ... Lines skipped';
  return `${head}\n${legend}\n\n${lines.join('\n')}${redesigned ? '\n' : ''}`;
}

function describeSameness(operator, actual) {
  let head = 'Expected "actual" not to be strictly deep-equal to:';
  if (operator === 'notStrictEqual') {
    head = Object(actual) === actual ? 'Expected "actual" not to be reference-equal to "expected":' :
      'Expected "actual" to be strictly unequal to:';
  }
  const lines = show(actual).split('\n');
  if (lines.length > 50) lines.splice(46, Infinity, '...');
  if (lines.length > 1) return `${head}\n\n${lines.join('\n')}\n`;
  return `${head}${lines[0].length > 5 ? '\n\n' : ' '}${lines[0]}`;
}

// describe words an AssertionError. A custom message replaces all of it, except for a diff.
function describe(operator, actual, expected, message) {
  const custom = message === undefined || message === null ? undefined : String(message);
  if (operator in DIFFERENT) return describeDifference(operator, actual, expected, custom);
  if (custom !== undefined) return custom;
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual') return describeSameness(operator, actual);
  const [a, b] = [cut(show(actual), 512), cut(show(expected), 512)];
  if (operator === 'deepEqual') {
    return `Expected values to be loosely deep-equal:\n\n${a}\n\nshould loosely deep-equal\n\n${b}`;
  }
  if (operator !== 'notDeepEqual') return `${a} ${operator} ${b}`;
  if (a === b) return `Expected "actual" not to be loosely deep-equal to:\n\n${a}`;
  return `Expected values not to be loosely deep-equal:\n\n${a}\n\nshould not loosely deep-equal\n\n${b}`;
}

// callText cuts the call whose name is at a column out of the source that starts with its line.
function callText(source, column) {
  const start = column - /[\w$.]*$/.exec(source.slice(0, column))[0].length;
  const tokens = /(['"`])(?:\\.|[^\\])*?\1|[()]/gs;
  tokens.lastIndex = column;
  for (let depth = 0, token; (token = tokens.exec(source)) !== null;) {
    if (token[0] === '(') depth++;
    if (token[0] === ')' && --depth === 0) return source.slice(start, tokens.lastIndex);
  }
  return undefined;
}

// describeCall quotes the failed call of fn. It gives nothing if the caller's source is not a file.
function describeCall(fn) {
  const [site] = require('internal/util/callers').callSites(fn, 1);
  const name = site?.getFileName() ?? '';
  const path = name.startsWith('file:') ? require('internal/url').fileURLToPath(name) : name;
  const fs = require('fs');
  if (!path.startsWith('/') || !fs.existsSync(path)) return undefined;
  const source = fs.readFileSync(path, 'utf8').split('\n').slice(site.getLineNumber() - 1).join('\n');
  const text = callText(source, site.getColumnNumber() - 1);
  return text && `The expression evaluated to a falsy value:\n\n  ${redesigned ? text.split('\n')[0] : text}\n`;
}

const describeMatch = (complaint, regexp, text) =>
  `The input ${complaint} match the regular expression ${inspect(regexp)}. Input:\n\n${inspect(text)}\n`;

class Comparison {}

function describeProperties(thrown, expected, keys, matches) {
  const [got, wanted] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    if (key in thrown) got[key] = thrown[key];
    wanted[key] = matches(key) ? thrown[key] : expected[key];
  }
  return describeDifference('deepStrictEqual', got, wanted);
}

function describeClass(thrown, expected) {
  const head = `The error is expected to be an instance of "${expected.name}". Received `;
  if (!(thrown instanceof Error)) return `${head}"${inspect(thrown, { depth: -1 })}"`;
  const name = thrown.constructor?.name || thrown.name;
  const received = name === expected.name ? 'an error with identical name but a different prototype.' : `"${name}"`;
  return head + received + (thrown.message ? `\n\nError message:\n\n${thrown.message}` : '');
}

const describeVerdict = (thrown, validator, verdict) =>
  `The ${validator.name ? `"${validator.name}" ` : ''}validation function is expected to return "true". ` +
  `Received ${inspect(verdict)}${thrown instanceof Error ? `\n\nCaught error:\n\n${thrown}` : ''}`;

module.exports = { describe, describeCall, describeClass, describeMatch, describeProperties, describeVerdict };
