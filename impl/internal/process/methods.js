// The members of process that most programs never use.
const { BigInt, Error, MathFloor, Number, NumberIsNaN, ObjectFreeze, ObjectKeys, ReflectApply } = primordials;
const native = internalBinding('process');
const options = internalBinding('options');
const { has } = internalBinding('release');
const { coded, invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const {
  validateArray, validateInteger, validateNumber, validateObject, validateString,
} = require('internal/validators');

exports.checkExitCode = (code) => {
  if (code === null) return has('ExitCodeIsNumber') ? undefined : null;
  const numeric = typeof code === 'string' && code !== '' && !NumberIsNaN(Number(code)) ? Number(code) : code;
  validateInteger(numeric, 'code');
  return has('ExitCodeIsNumber') ? numeric | 0 : code;
};

exports.traceExit = (code) => {
  const origin = { name: `(node:${process.pid}) WARNING`, message: `Exited the environment with code ${code}` };
  Error.captureStackTrace(origin, exports.traceExit);
  exports._rawDebug(origin.stack);
};

exports._rawDebug = (...args) => {
  const plain = args.length === 1 && typeof args[0] === 'string';
  const text = plain ? args[0] : ReflectApply(require('internal/util/format').format, undefined, args);
  internalBinding('stdio').write(2, `${text}\n`);
};

exports.chdir = (directory) => {
  validateString(directory, 'directory');
  native.chdir(directory);
};

exports.kill = (pid, signal = 'SIGTERM') => {
  if (Number(pid) !== (pid | 0)) throw invalidArgType('pid', 'number', pid);
  const number = typeof signal === 'number' ? signal : native.signalNumber(signal || 'SIGTERM');
  if (number === 0 && signal !== 0) throw coded('ERR_UNKNOWN_SIGNAL', signal);
  native.kill(pid, number, true);
  return true;
};

exports.abort = () => native.kill(native.pid, native.signalNumber('SIGABRT'), false);
exports.deliver = (name, number) => process.emit(name, name, number);

exports.getuid = () => native.ids()[0];
exports.geteuid = () => native.ids()[1];
exports.getgid = () => native.ids()[2];
exports.getegid = () => native.ids()[3];
exports.getgroups = () => [...new Set([...native.groups() ?? [], exports.getegid()])];
exports.openStdin = () => process.stdin.resume();

const refProtocol = (name) => (target) =>
  (target?.[primordials.SymbolFor(`nodejs.${name}`)] ?? target?.[name])?.call(target);
exports.ref = refProtocol('ref');
exports.unref = refProtocol('unref');

exports.assert = (holds, message) => {
  require('internal/process/warning')
    .deprecateOnce('process.assert() is deprecated. Please use the `assert` module instead.', 'DEP0100');
  if (!holds) throw message ? coded('ERR_ASSERTION/process', message) : coded('ERR_ASSERTION/silent');
};

exports.uptime = () => native.elapsed() / 1e9;

exports.umask = (mask) => {
  if (mask === undefined) return native.umask(-1);
  if (typeof mask === 'string' && !/^[0-7]+$/.test(mask)) {
    throw invalidArgValue('mask', mask, 'must be a 32-bit unsigned integer or an octal string');
  }
  const number = typeof mask === 'string' ? parseInt(mask, 8) : mask;
  validateInteger(number, 'mask', 0, 2 ** 32 - 1);
  return native.umask(number);
};

exports.getActiveResourcesInfo = () =>
  (internalBinding('builtins').loaded('internal/timers') ? require('internal/timers').activeKinds() : []);

exports.hrtime = function hrtime(earlier) {
  let elapsed = native.elapsed();
  if (earlier !== undefined) {
    validateArray(earlier, 'time');
    if (earlier.length !== 2) throw outOfRange('time', 2, earlier.length);
    elapsed -= earlier[0] * 1e9 + earlier[1];
  }
  const seconds = MathFloor(elapsed / 1e9);
  return [seconds, elapsed - seconds * 1e9];
};
exports.hrtime.bigint = () => BigInt(native.elapsed());

function checkEarlierTime(value, name) {
  validateNumber(value, name);
  if (!(value >= 0)) throw coded('ERR_INVALID_ARG_VALUE/range', name, value);
}

exports.cpuUsage = (earlier) => {
  if (earlier) {
    validateObject(earlier, 'prevValue');
    checkEarlierTime(earlier.user, 'prevValue.user');
    checkEarlierTime(earlier.system, 'prevValue.system');
  }
  const now = native.usage();
  return { user: now[0] - (earlier?.user ?? 0), system: now[1] - (earlier?.system ?? 0) };
};

// These are the figures of Go's heap, which holds JavaScript's objects and buffers alike.
exports.memoryUsage = function memoryUsage() {
  const now = native.usage();
  return { rss: now[2], heapTotal: now[3], heapUsed: now[4], external: 0, arrayBuffers: 0 };
};
exports.memoryUsage.rss = () => native.usage()[2];

exports.gc = (settings) => (settings?.execution === 'async' ? primordials.PromiseResolve(native.gc()) : native.gc());

exports.loadEnvFile = (file = '.env') => {
  const found = options.parseEnv(require('fs').readFileSync(file, 'utf8'));
  for (const name of ObjectKeys(found)) process.env[name] ??= found[name];
};

// Scripts take node_use_amaro to mean that the build can strip types.
const variables = ObjectFreeze(has('StripTypes') ? { node_use_amaro: true } : {});
exports.config = ObjectFreeze({ target_defaults: ObjectFreeze({}), variables });

exports.features = { inspector: false, debug: false, uv: true, ipv6: false, tls: false, cached_builtins: false };
exports.features.require_module = options.get('--experimental-require-module');
if (has('StripTypes')) {
  const mode = options.get('--experimental-transform-types') ? 'transform' : 'strip';
  exports.features.typescript = options.get('--experimental-strip-types') && mode;
}
