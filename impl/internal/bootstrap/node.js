// Builds the process object and the globals, and holds the steps by which a program ends.
const {
  Error, Number, ObjectAssign, ObjectDefineProperty, ObjectSetPrototypeOf, ReflectApply, SymbolToStringTag,
} = primordials;
const native = internalBinding('process');
const options = internalBinding('options');
const { has } = internalBinding('release');
const stdio = internalBinding('stdio');
const EventEmitter = require('internal/event_emitter');
const { defineLazy, forward } = require('internal/bootstrap/lazy');
const { nextTick, settle } = require('internal/tasks');

const accessor = (name, get, set, configurable = true) =>
  ObjectDefineProperty(process, name, { __proto__: null, get, set, enumerable: true, configurable });
const constant = (name, value) =>
  ObjectDefineProperty(process, name, { __proto__: null, value, enumerable: true, configurable: true });

const { process: Process } = { process: function() {} };
ObjectSetPrototypeOf(Process.prototype, EventEmitter.prototype);
ObjectSetPrototypeOf(process, Process.prototype);
ReflectApply(EventEmitter, process, []);
ObjectDefineProperty(process, SymbolToStringTag, { __proto__: null, value: 'process', writable: true });

constant('version', `v${native.version}`);
constant('versions', { node: native.version });
constant('arch', native.arch);
constant('platform', native.platform);
constant('release', { name: 'node' });
constant('moduleLoadList', native.moduleLoadList);
constant('pid', native.pid);
constant('argv0', native.argv0);
ObjectAssign(process, {
  title: options.get('--title') || native.argv0,
  argv: native.argv,
  execArgv: native.execArgv,
  execPath: native.execPath,
  ppid: native.ppid,
  env: native.env,
  domain: null,
  _exiting: false,
  nextTick,
  _tickCallback: settle,
  cwd() { return native.cwd(); },
  reallyExit(code) { native.exit(code); },
  exit(code) {
    if (code !== undefined) process.exitCode = code;
    exports.emitExit();
    if (options.get('--trace-exit')) require('internal/process/methods').traceExit(status());
    process.reallyExit(status());
  },
});

let exitCode;
accessor('exitCode', () => exitCode, (code) => {
  exitCode = code === undefined ? code : require('internal/process/methods').checkExitCode(code);
}, false);
const status = () => Number(exitCode ?? 0);

function stream(name, fd) {
  let made;
  accessor(name, () => {
    made ??= require('internal/process/stdio')[name]();
    stdio.markCreated(fd);
    return made;
  });
}
stream('stdin', 0);
stream('stdout', 1);
stream('stderr', 2);

forward(process, 'internal/process/warning', ['emitWarning']);
forward(process, 'internal/process/bindings', ['binding', '_linkedBinding', 'dlopen', 'getBuiltinModule']);
forward(process, 'internal/process/fatal',
  ['_fatalException', 'setUncaughtExceptionCaptureCallback', 'hasUncaughtExceptionCaptureCallback']);
forward(process, 'internal/process/methods', ['_rawDebug', 'abort', 'chdir', 'cpuUsage', 'getegid', 'geteuid', 'getgid',
  'getuid', 'getgroups', 'kill', 'loadEnvFile', 'openStdin', 'umask', 'uptime', 'getActiveResourcesInfo']);
if (has('ProcessRef')) forward(process, 'internal/process/methods', ['ref', 'unref']);
if (!has('NoLegacyMembers')) forward(process, 'internal/process/methods', ['assert']);
forward(process, 'internal/source_map', ['setSourceMapsEnabled']);
accessor('sourceMapsEnabled', () => require('internal/source_map').getSourceMapsSupport().enabled);
const lazyMember = (name) => defineLazy(process, name, () => require('internal/process/methods')[name]);
lazyMember('hrtime');
lazyMember('memoryUsage');
lazyMember('features');
lazyMember('config');
const ABSENT = ['availableMemory', 'constrainedMemory', 'resourceUsage', 'setegid', 'seteuid', 'setgid', 'setuid'];
if (has('ProcessExecve')) ABSENT[ABSENT.length] = 'execve';
for (let i = 0; i < ABSENT.length; i++) {
  defineLazy(process, ABSENT[i], () => require('internal/unsupported').refusal(`process.${ABSENT[i]}`));
}
defineLazy(process, 'report', () => require('internal/unsupported').standIn('process.report'));
defineLazy(process, 'allowedNodeEnvironmentFlags', () => require('internal/process/allowed_flags'));

if (!options.get('--deprecation')) constant('noDeprecation', true);
if (!options.get('--warnings')) constant('noProcessWarnings', true);
else process.on('warning', function onWarning(warning) { require('internal/process/warning').print(warning); });
if (options.get('--throw-deprecation')) constant('throwDeprecation', true);
if (options.get('--trace-deprecation')) constant('traceDeprecation', true);
if (options.get('--trace-warnings')) constant('traceProcessWarnings', true);
if (options.get('--stack-trace-limit')) Error.stackTraceLimit = Number(options.get('--stack-trace-limit'));

const isSignal = (event) => typeof event === 'string' && native.signalNumber(event) > 0;
process.on('newListener', (event) => isSignal(event) && native.listen(event, true));
process.on('removeListener', (event) => isSignal(event) && native.listen(event, process.listenerCount(event) > 0));

require('internal/bootstrap/globals');

exports.beforeExit = () => process.emit('beforeExit', status());

// The loop has run dry. `idle.code` may name a status for a program that set none.
exports.idle = { code: null };
exports.finish = () => {
  exitCode ??= exports.idle.code?.();
  exports.emitExit();
};

exports.emitExit = () => {
  if (process._exiting) return;
  process._exiting = true;
  process.emit('exit', status());
};

exports.leave = () => native.exit(status());
