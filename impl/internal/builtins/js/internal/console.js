// The global console. Printing one string is what the smallest programs do, so that needs only this file; anything
// else is handed to the Console class.

const { ObjectDefineProperty, ReflectApply, SymbolToStringTag } = primordials;
const stdio = internalBinding('stdio');

const STDOUT = 1;
const STDERR = 2;
// Every method, with the descriptor of those that only print their arguments.
const METHODS = {
  __proto__: null,
  log: STDOUT, info: STDOUT, debug: STDOUT, warn: STDERR, error: STDERR, dir: 0, time: 0, timeEnd: 0, timeLog: 0,
  trace: 0, assert: 0, clear: 0, count: 0, countReset: 0, group: 0, groupEnd: 0, table: 0, dirxml: STDOUT,
  groupCollapsed: 0, profile: 0, profileEnd: 0, timeStamp: 0,
};

const console = { __proto__: {} };
const replacedStreams = { __proto__: null };
let Console;

// streamOf gives the stream for a descriptor, or nothing while no script can have seen or patched one.
const streamOf = (fd) => replacedStreams[fd] ?? (stdio.created(fd) ? standardStream(fd) : undefined);
const standardStream = (fd) => (fd === STDOUT ? process.stdout : process.stderr);
const loadClass = () => Console ??= require('internal/console/class').adoptGlobal(console, streamOf);

function createMethod(name, fd) {
  return {
    [name](...args) {
      const plain = fd !== 0 && Console === undefined && args.length === 1 && typeof args[0] === 'string';
      if (plain && !streamOf(fd) && stdio.tryWrite(fd, `${args[0]}\n`)) return;
      ReflectApply(loadClass().prototype[name], console, args);
    },
  }[name];
}

function defineStream(name, fd) {
  ObjectDefineProperty(console, name, {
    __proto__: null,
    configurable: true,
    get: () => replacedStreams[fd] ?? standardStream(fd),
    set(stream) { replacedStreams[fd] = stream; },
  });
}

for (const name in METHODS) console[name] = createMethod(name, METHODS[name]);
defineStream('_stdout', STDOUT);
defineStream('_stderr', STDERR);
ObjectDefineProperty(console, SymbolToStringTag, { __proto__: null, configurable: true, value: 'console' });
require('internal/bootstrap/lazy').defineLazy(console, 'Console', loadClass);

module.exports = console;
