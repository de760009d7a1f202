// The class Worker.

const messaging = internalBinding('messaging');
const { has } = internalBinding('release');
const EventEmitter = require('events');
const { coded, invalidArgType, invalidArgValue, unsupported } = require('internal/errors');
const { validateArray, validateString } = require('internal/validators');
const { transferListOf } = require('internal/thread/clone');
const { Endpoint } = require('internal/thread/endpoint');
const { Thread } = require('internal/thread/spawn');

const LIMITS = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 4096, codeRangeSizeMb: 0, stackSizeMb: 4 };

function entryOf(filename, isSource) {
  if (isSource) {
    if (typeof filename === 'string') return { kind: 'eval', source: filename };
    throw invalidArgValue('options.eval', isSource, "must be false when 'filename' is not a string");
  }
  if (typeof filename !== 'string') {
    if (!require('internal/url').isURL(filename)) throw invalidArgType('filename', ['string', 'URL'], filename);
    if (filename.protocol === 'data:') return { kind: 'url', source: filename.href };
    return { kind: 'file', source: require('url').fileURLToPath(filename) };
  }
  if (/^(\/|\.\.?[\\/])/.test(filename)) return { kind: 'file', source: require('path').resolve(filename) };
  const scheme = /^(file:\/\/|data:(?=text\/javascript))/.exec(filename)?.[0];
  throw coded('ERR_WORKER_PATH', scheme ? ` Wrap ${scheme} URLs with \`new URL\`.` : '', filename);
}

function environmentOf(env) {
  if (env === require('worker_threads').SHARE_ENV) return { env: null };
  if (env === undefined || env === null) return { env: process.env };
  if (typeof env === 'object') return { env, ownEnv: true };
  throw invalidArgType('options.env', ['object', 'undefined', 'null', 'worker_threads.SHARE_ENV'], env);
}

// All threads share Go's heap, so a worker gets at least the room of Node's default and cannot be held to less.
function limitsOf(given) {
  const limits = { ...LIMITS };
  for (const name of Object.keys(limits)) {
    if (typeof given?.[name] === 'number' && given[name] > 0) limits[name] = given[name];
  }
  if (limits.maxOldGenerationSizeMb >= LIMITS.maxOldGenerationSizeMb) return limits;
  throw unsupported(`resourceLimits.maxOldGenerationSizeMb below ${LIMITS.maxOldGenerationSizeMb}`);
}

function settingsOf(filename, options) {
  const { execArgv, argv, name, workerData } = options;
  if (execArgv) validateArray(execArgv, 'options.execArgv');
  if (argv) validateArray(argv, 'options.argv');
  const entry = entryOf(filename, options.eval);
  if (name) validateString(name, 'options.name');
  const script = { file: entry.source, eval: '[worker eval]', url: '[worker eval]' }[entry.kind];
  const unnamed = has('DefaultThreadName') ? 'WorkerThread' : '';
  const resourceLimits = limitsOf(options.resourceLimits);
  return {
    role: 'worker',
    args: [script, ...Array.from(argv || [], String)],
    execArgv: execArgv ? Array.from(execArgv, String) : null,
    ...environmentOf(options.env),
    keepsFiles: options.trackUnmanagedFds === false,
    stackSizeMb: resourceLimits.stackSizeMb,
    captured: [options.stdin, options.stdout, options.stderr].map(Boolean),
    transferList: [...options.transferList ?? []],
    setup: { entry, workerData, resourceLimits, name: name ? name.trim() : unnamed },
  };
}

// The main thread needs a mailbox only once there is another. The others get theirs from their parents.
let hasMailbox = internalBinding('thread').id !== 0;

function openMailbox() {
  hasMailbox = true;
  const onMessage = (letter) => require('internal/thread/letters').open(letter);
  new Endpoint(messaging.join('thread:0'), { onMessage }).start();
}

class Worker extends EventEmitter {
  #thread;
  #port;
  #name;
  #limits;
  #running = true;

  constructor(filename, options = {}) {
    super();
    const settings = settingsOf(filename, options);
    ({ name: this.#name, resourceLimits: this.#limits } = settings.setup);
    if (!hasMailbox) openMailbox();
    this.#thread = new Thread(settings, {
      onOnline: () => this.emit('online'),
      onError: (error) => {
        this.#port.drain();
        this.emit('error', error);
      },
      onExit: (status) => this.#exited(status),
    });
    this.#port = new Endpoint(this.#thread.publicEnd, {
      onMessage: (value) => this.emit('message', value),
      onMessageError: (error) => this.emit('messageerror', error),
    }).start();
    const follow = (listening) => (event) => {
      if (event === 'message' && this.listenerCount(event) === 0) this.#port.listen(listening);
    };
    this.on('newListener', follow(true)).on('removeListener', follow(false));
    process.nextTick(() => process.emit('worker', this));
    if (internalBinding('builtins').loaded('diagnostics_channel')) {
      require('diagnostics_channel').channel('worker_threads').publish({ worker: this });
    }
  }

  #exited(status) {
    this.#port.drain();
    this.#port.close();
    this.#running = false;
    this.emit('exit', status);
    this.removeAllListeners();
  }

  postMessage(value, transfer = undefined) {
    if (!this.#running) return;
    if (arguments.length === 0) throw coded('ERR_MISSING_ARGS/postMessage');
    this.#port.post(value, transferListOf(transfer));
  }

  terminate(callback = undefined) {
    this.ref();
    if (typeof callback === 'function' && has('TerminateTakesCallback')) {
      process.emitWarning(coded('/terminate-callback').message, 'DeprecationWarning', 'DEP0132');
      if (this.#running) this.once('exit', (status) => callback(null, status));
    }
    if (!this.#running) return Promise.resolve();
    this.#thread.terminate();
    return new Promise((resolve) => { this.once('exit', resolve); });
  }

  ref() {
    this.#thread.ref(true);
    this.#port.ref(true);
  }

  unref() {
    this.#thread.ref(false);
    this.#port.ref(false);
  }

  get threadId() { return this.#running ? this.#thread.id : -1; }

  get threadName() { return this.#running ? this.#name : null; }

  get stdin() { return this.#thread.stream(0); }

  get stdout() { return this.#thread.stream(1); }

  get stderr() { return this.#thread.stream(2); }

  get resourceLimits() { return this.#running ? { ...this.#limits } : {}; }

  get performance() {
    return { eventLoopUtilization: require('internal/unsupported').refusal('worker.performance.eventLoopUtilization') };
  }

  async [Symbol.asyncDispose]() { await this.terminate(); }
}

// A goroutine has no heap or processor time of its own to report.
const LATER_REPORTS = has('ThreadNames') ? ['getHeapStatistics', 'cpuUsage', 'startCpuProfile'] : [];
for (const name of ['getHeapSnapshot', ...LATER_REPORTS]) {
  const value = { [name]: () => Promise.reject(unsupported(`worker.${name}`)) }[name];
  Object.defineProperty(Worker.prototype, name, { value, writable: true, configurable: true });
}
if (!has('ThreadNames')) {
  delete Worker.prototype.threadName;
  delete Worker.prototype[Symbol.asyncDispose];
}

module.exports = { Worker };
