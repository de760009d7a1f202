// The Console class, which also does the work of the global console.

const {
  ArrayPrototypeConcat, ArrayPrototypeForEach, Error, FunctionPrototypeBind, MathFloor, NumberPrototypeToFixed,
  ObjectAssign, ObjectDefineProperty, ObjectKeys, RangeError, ReflectApply, SafeMap, SafeWeakMap,
  StringPrototypePadStart, StringPrototypeRepeat, StringPrototypeReplaceAll, StringPrototypeSlice, SymbolHasInstance,
} = primordials;
const { formatList } = require('internal/util/format');
const stdio = internalBinding('stdio');

const STDOUT = 1;
const STDERR = 2;
const errors = () => require('internal/errors');
const states = new SafeWeakMap();
const forgiven = new SafeWeakMap();

function createState(streamOf, { ignoreErrors = true, colorMode = 'auto', inspectOptions, groupIndentation = 2 }) {
  const labels = { counts: new SafeMap(), timers: new SafeMap() };
  return { streamOf, ignoreErrors, colorMode, inspectOptions, groupIndentation, indent: '', ...labels };
}

function checkOptions({ stdout, stderr, colorMode, inspectOptions, groupIndentation }) {
  const { validateInteger, validateObject, validateOneOf } = require('internal/validators');
  if (typeof stdout?.write !== 'function') throw errors().coded('ERR_CONSOLE_WRITABLE_STREAM', 'stdout');
  if (typeof stderr?.write !== 'function') throw errors().coded('ERR_CONSOLE_WRITABLE_STREAM', 'stderr');
  if (groupIndentation !== undefined) validateInteger(groupIndentation, 'groupIndentation', 0, 1000);
  if (colorMode !== undefined) validateOneOf(colorMode, 'colorMode', ['auto', true, false]);
  if (inspectOptions === undefined) return;
  validateObject(inspectOptions, 'options.inspectOptions');
  if (inspectOptions.colors !== undefined && colorMode !== undefined) {
    throw errors().coded('ERR_INCOMPATIBLE_OPTION_PAIR', 'options.inspectOptions.color', 'colorMode');
  }
}

function Console(first, stderr, ignoreErrors) {
  if (!new.target) return new Console(first, stderr, ignoreErrors);
  const options = !first || typeof first.write === 'function' ? { stdout: first, stderr, ignoreErrors } : { ...first };
  options.stderr ??= options.stdout;
  checkOptions(options);
  ObjectDefineProperty(this, '_stdout', { value: options.stdout, writable: true, configurable: true });
  ObjectDefineProperty(this, '_stderr', { value: options.stderr, writable: true, configurable: true });
  states.set(this, createState((fd) => (fd === STDOUT ? this._stdout : this._stderr), options));
  ArrayPrototypeForEach(ObjectKeys(Console.prototype), (name) => {
    this[name] = ObjectDefineProperty(FunctionPrototypeBind(this[name], this), 'name', { value: name });
  });
}

ObjectDefineProperty(Console, SymbolHasInstance, { value: (value) => states.has(value) });

function inspectOptionsFor(console, fd) {
  const { colorMode, inspectOptions, streamOf } = states.get(console);
  const colors = colorMode === 'auto' ? require('internal/util/colors').wantsColor(streamOf(fd), fd) : colorMode;
  return colors ? { colors, ...inspectOptions } : inspectOptions;
}

function ignore() {}

function writeLine(console, fd, text) {
  const { indent, ignoreErrors, streamOf } = states.get(console);
  const line = `${indent === '' ? text : indent + StringPrototypeReplaceAll(text, '\n', `\n${indent}`)}\n`;
  if (streamOf(fd) === undefined && stdio.tryWrite(fd, line)) return;
  const stream = streamOf(fd);
  if (ignoreErrors) writeQuietly(stream, line);
  else stream.write(line);
}

// writeQuietly keeps a broken stream from ending the program, whether it throws, emits at once or emits later.
// A standard stream is forgiven once, so that a program whose reader has gone ends (case console/reader-has-gone).
function writeQuietly(stream, line) {
  try {
    stream.once?.('error', ignore);
    stream.write(line, (error) => {
      if (!error || forgiven.has(stream)) return;
      if (stream._isStdio) forgiven.set(stream, true);
      if (stream.listenerCount?.('error') === 0) stream.once('error', ignore);
    });
  } catch (error) {
    if (error instanceof RangeError && error.message === 'Maximum call stack size exceeded') throw error;
  } finally {
    stream.removeListener?.('error', ignore);
  }
}

const print = (console, fd, args) => writeLine(console, fd, formatList(inspectOptionsFor(console, fd), args));

function formatDuration(ms) {
  if (ms < 1000) return `${+NumberPrototypeToFixed(ms, 3)}ms`;
  const seconds = NumberPrototypeToFixed((ms % 60000) / 1000, 3);
  if (ms < 60000) return `${seconds}s`;
  const minutes = MathFloor(ms / 60000);
  const tail = StringPrototypePadStart(seconds, 6, '0');
  if (minutes < 60) return `${minutes}:${tail} (m:ss.mmm)`;
  return `${MathFloor(minutes / 60)}:${StringPrototypePadStart(`${minutes % 60}`, 2, '0')}:${tail} (h:mm:ss.mmm)`;
}

function logTimer(console, method, label, data) {
  const start = states.get(console).timers.get(label);
  if (start === undefined) {
    process.emitWarning(`No such label '${label}' for console.${method}()`);
    return;
  }
  const elapsed = formatDuration((process.uptime() - start) * 1000);
  ReflectApply(console.log, console, ArrayPrototypeConcat(['%s: %s', label, elapsed], data));
}

// Stack frames are told apart by name, so this must not be called "trace" like the method that leads here.
function printTrace(...args) {
  const trace = { name: 'Trace', message: formatList(inspectOptionsFor(this, STDERR), args) };
  Error.captureStackTrace(trace, this === require('internal/console') ? this.trace : printTrace);
  this.error(trace.stack);
}

// The methods call each other through `this`, so that a patched console.log hears of tables, groups and counts.
ObjectAssign(Console.prototype, {
  log(...args) { print(this, STDOUT, args); },
  info(...args) { print(this, STDOUT, args); },
  debug(...args) { print(this, STDOUT, args); },
  warn(...args) { print(this, STDERR, args); },
  error(...args) { print(this, STDERR, args); },
  dir(value, options) {
    const settings = { customInspect: false, ...inspectOptionsFor(this, STDOUT), ...options };
    writeLine(this, STDOUT, require('internal/util/inspect').inspect(value, settings));
  },
  time(label = 'default') {
    const { timers } = states.get(this);
    if (timers.has(`${label}`)) process.emitWarning(`Label '${label}' already exists for console.time()`);
    else timers.set(`${label}`, process.uptime());
  },
  timeEnd(label = 'default') {
    logTimer(this, 'timeEnd', `${label}`, []);
    states.get(this).timers.delete(`${label}`);
  },
  timeLog(label = 'default', ...data) { logTimer(this, 'timeLog', `${label}`, data); },
  trace: printTrace,
  assert(condition, ...args) {
    if (condition) return;
    const inspects = internalBinding('release').has('ConsoleAssertInspects');
    const headed = inspects ? typeof args[0] === 'string' : args.length > 0;
    if (headed) args[0] = `Assertion failed: ${args[0]}`;
    ReflectApply(this.warn, this, headed ? args : ArrayPrototypeConcat(['Assertion failed'], args));
  },
  clear() {
    if (this._stdout.isTTY && process.env.TERM !== 'dumb') this._stdout.write('\x1b[1;1H\x1b[0J');
  },
  count(label = 'default') {
    const { counts } = states.get(this);
    const count = (counts.get(`${label}`) ?? 0) + 1;
    counts.set(`${label}`, count);
    this.log(`${label}: ${count}`);
  },
  countReset(label = 'default') {
    if (!states.get(this).counts.delete(`${label}`)) process.emitWarning(`Count for '${label}' does not exist`);
  },
  group(...args) {
    if (args.length > 0) ReflectApply(this.log, this, args);
    const state = states.get(this);
    state.indent += StringPrototypeRepeat(' ', state.groupIndentation);
  },
  groupEnd() {
    const state = states.get(this);
    state.indent = StringPrototypeSlice(state.indent, state.groupIndentation);
  },
  table(data, columns) {
    if (columns !== undefined) require('internal/validators').validateArray(columns, 'properties');
    if (data === null || typeof data !== 'object') this.log(data);
    else this.log(require('internal/console/table').renderTable(data, columns, inspectOptionsFor(this, STDOUT)));
  },
  dirxml(...args) { print(this, STDOUT, args); },
  // These three speak only to an attached inspector, in Node as well.
  profile() {},
  profileEnd() {},
  timeStamp() {},
});
Console.prototype.groupCollapsed = Console.prototype.group;

// adoptGlobal lets the class's methods run on the global console.
function adoptGlobal(console, streamOf) {
  states.set(console, createState(streamOf, {}));
  return Console;
}

module.exports = { adoptGlobal };
