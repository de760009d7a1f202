// The shape of an error: its stack, tidied, and the properties that the stack does not already tell.

const {
  ArrayIsArray, ArrayPrototypeFilter, ArrayPrototypeIncludes, ArrayPrototypeIndexOf, ArrayPrototypeJoin,
  ArrayPrototypeMap, ArrayPrototypePush, ArrayPrototypeSplice, Error, ErrorPrototypeToString, MathFloor,
  ObjectPrototypeToString, RegExpPrototypeExec, StringPrototypeEndsWith, StringPrototypeIncludes,
  StringPrototypeIndexOf, StringPrototypeSlice, StringPrototypeSplit,
} = primordials;
const { isInstance, title } = require('internal/util/inspect/names');
const release = internalBinding('release');

const FRAME = '\n    at';

// A getter that throws must not keep the rest of an error from being shown.
function read(error, key) {
  try {
    return error[key];
  } catch {
    return undefined;
  }
}

function stackOf(printer, error) {
  const stack = read(error, 'stack');
  if (stack && typeof stack === 'string') return stack;
  let headline;
  try {
    headline = ErrorPrototypeToString(error);
  } catch {
    return ObjectPrototypeToString(error);
  }
  if (!stack || stack === error) return headline;
  return release.has('InspectTidiesStacks') ? `${headline}\n    ${printer.nested(stack, 0, 4)}` : `${stack}`;
}

// withClassName makes the headline name the error's class where its `name` does not.
function withClassName(stack, shape, error) {
  const name = `${read(error, 'name') ?? shape.name ?? 'Error'}`;
  let shown = name;
  if (shape.name === null) {
    shown = RegExpPrototypeExec(/^[A-Z][\w ()[\]-]+(?=:|\n {4}at)|^[\w-]*Error$/, stack)?.[0] ?? '';
  } else {
    const regular = RegExpPrototypeExec(/^[^:\n]*/, stack)[0] === name && StringPrototypeEndsWith(name, 'Error');
    if (!regular) return stack;
  }
  const wanted = title(shape, shown || 'Error');
  if (wanted === name) return stack;
  return (StringPrototypeIncludes(wanted, name) ? wanted : `${wanted} [${name}]`) +
    StringPrototypeSlice(stack, shown.length);
}

function runLength(a, i, b, j) {
  let n = 0;
  while (i + n < a.length && a[i + n] === b[j + n]) n++;
  return n;
}

// foldCause shortens the first run of more than three frames that the cause's stack is about to repeat.
function foldCause(printer, frames, cause) {
  if (!isInstance(cause, Error)) return;
  const stack = stackOf(printer, cause);
  const start = StringPrototypeIndexOf(stack, FRAME);
  if (start < 0) return;
  const theirs = StringPrototypeSplit(StringPrototypeSlice(stack, start + 1), '\n');
  for (let i = 0; i < frames.length - 3; i++) {
    const at = ArrayPrototypeIndexOf(theirs, frames[i]);
    const inner = at < 0 ? 0 : runLength(frames, i, theirs, at) - 2;
    if (inner < 2) continue;
    const note = printer.stylize(`    ... ${inner} lines matching cause stack trace ...`, 'undefined');
    ArrayPrototypeSplice(frames, i + 1, inner, note);
    return;
  }
}

// foldRecursion shortens blocks of frames that repeat at once.
function foldRecursion(printer, frames) {
  if (frames.length <= 10) return;
  for (let i = 0; i < frames.length; i++) {
    const period = ArrayPrototypeIndexOf(frames, frames[i], i + 1) - i;
    const repeats = period > 0 ? MathFloor(runLength(frames, i + period, frames, i) / period) : 0;
    if (repeats * period < 3) continue;
    const what = repeats === 1 ? 'lines' : `${period} lines ${repeats} times...`;
    const note = `    ... collapsed ${repeats * period} duplicate lines matching above ${what}`;
    ArrayPrototypeSplice(frames, i + period, repeats * period, printer.stylize(note, 'undefined'));
    i += period;
  }
}

// colourFrame greys out Node's own frames and the working folder, and underlines package names.
function colourFrame({ stylize }, frame) {
  if (RegExpPrototypeExec(/^ {4}at (?:[^/\\(]+ \()?node:.+:\d+:\d+\)?$/, frame)) return stylize(frame, 'undefined');
  const parts = StringPrototypeSplit(frame, 'node_modules/');
  for (let i = 1; i < parts.length; i++) {
    const name = RegExpPrototypeExec(/^(@[^/]*\/)?[^/]*/, parts[i])[0];
    parts[i] = stylize(name, 'module') + StringPrototypeSlice(parts[i], name.length);
  }
  const text = ArrayPrototypeJoin(parts, 'node_modules/');
  const folder = `${process.cwd()}/`;
  const at = StringPrototypeIndexOf(text, folder);
  if (at < 0) return text;
  const lead = RegExpPrototypeExec(/\(?(file:\/\/)?$/, StringPrototypeSlice(text, 0, at))[0];
  const bracketed = lead[0] === '(' && StringPrototypeEndsWith(text, ')');
  return StringPrototypeSlice(text, 0, at - lead.length) + stylize(lead + folder, 'undefined') +
    StringPrototypeSlice(text, at + folder.length, bracketed ? -1 : undefined) +
    (bracketed ? stylize(')', 'undefined') : '');
}

function tidy(printer, stack, error) {
  // The message may itself hold something that looks like a frame.
  const message = read(error, 'message');
  const messageAt = typeof message === 'string' && message !== '' ? StringPrototypeIndexOf(stack, message) : -1;
  const start = StringPrototypeIndexOf(stack, FRAME, messageAt > 0 ? messageAt + message.length : 0);
  if (start < 0) return `[${stack}]`;
  let frames = StringPrototypeSplit(StringPrototypeSlice(stack, start + 1), '\n');
  foldCause(printer, frames, read(error, 'cause'));
  if (release.has('InspectTidiesStacks')) foldRecursion(printer, frames);
  if (printer.options.colors) frames = ArrayPrototypeMap(frames, (frame) => colourFrame(printer, frame));
  return `${StringPrototypeSlice(stack, 0, start)}\n${ArrayPrototypeJoin(frames, '\n')}`;
}

function asError(shape, error, printer) {
  const stack = stackOf(printer, error);
  if (!printer.options.showHidden) {
    shape.keys = ArrayPrototypeFilter(shape.keys, (key) => {
      if (key !== 'name' && key !== 'message' && key !== 'stack') return true;
      const value = read(error, key);
      return key !== 'stack' && (typeof value !== 'string' || !StringPrototypeIncludes(stack, value));
    });
  }
  const add = (key) => ArrayPrototypeIncludes(shape.keys, key) || ArrayPrototypePush(shape.keys, key);
  if ('cause' in error) add('cause');
  if (ArrayIsArray(read(error, 'errors'))) add('errors');
  shape.head = printer.reindent(tidy(printer, withClassName(stack, shape, error), error));
}

module.exports = { asError };
