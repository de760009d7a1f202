// The main script of every thread but the first: it takes the parent's settings, and then does what its role is for.

const { role } = internalBinding('process');
const { coded } = require('internal/errors');
const { deserialize } = require('internal/thread/clone');
const { Endpoint } = require('internal/thread/endpoint');
const self = require('internal/thread/self');
const { Sink, Source } = require('internal/thread/stdio');

let control;
let streams;

function flushOutput() {
  streams[1].flush();
  streams[2].flush();
}

// The channel keeps this thread alive while it waits for input, or for room for its output.
function relayStreams(hasInput) {
  let waiting = 0;
  let reading = false;
  const update = () => control.ref(reading || waiting > 0);
  const onRead = () => update(reading = true);
  const onEnd = () => update(reading = false);
  const onWait = (change) => update(waiting += change);
  streams = [
    Object.assign(new Source(control, 0, null), { onRead, onEnd }),
    Object.assign(new Sink(control, 1), { onWait }),
    Object.assign(new Sink(control, 2), { onWait }),
  ];
  if (!hasInput) streams[0].hear({ chunk: null });
  ['stdin', 'stdout', 'stderr'].forEach((name, fd) => {
    internalBinding('stdio').markCreated(fd);
    Object.defineProperty(process, name, { configurable: true, enumerable: true, get: () => streams[fd].stream });
  });
  process.on('exit', flushOutput);
}

// What would change the whole process is for the main thread alone.
function withholdProcess() {
  const refusal = (what) => () => { throw coded('ERR_WORKER_UNSUPPORTED_OPERATION', what); };
  const methods = ['abort', 'chdir', 'initgroups', 'setgroups', 'setegid', 'seteuid', 'setgid', 'setuid'];
  if (process.env.NODE_CHANNEL_FD) {
    methods.push('send', 'disconnect');
    Object.defineProperty(process, 'channel', { get: refusal('process.channel') });
    Object.defineProperty(process, 'connected', { get: refusal('process.connected') });
  }
  for (const name of methods) process[name] = Object.assign(refusal(`process.${name}()`), { disabled: true });
  if ('execve' in process) process.execve = refusal('Calling process.execve');
  const { umask } = process;
  process.umask = (mask) => (mask === undefined ? umask() : refusal('Setting process.umask()')());
}

function runWorker({ kind, source }) {
  control.post({ online: true });
  require('internal/main/run_main_module').preload();
  if (kind === 'eval') require('internal/main/eval_string').runSource(source, '[worker eval]');
  else if (kind === 'url') require('internal/modules/esm/loader').runEval(`import ${JSON.stringify(source)};`);
  else require('internal/modules/cjs/loader').Module.runMain(source);
}

exports.start = (message, [controlEnd, parentEnd, mailbox]) => {
  control = new Endpoint(controlEnd, { onMessage: (note) => streams[note.fd].hear(note) }).start();
  new Endpoint(mailbox, { onMessage: (letter) => require('internal/thread/letters').open(letter) }).start();
  const { entry, environmentData, hasInput, title, ...facts } = deserialize(message);
  Object.assign(self, facts, { parentEnd });
  environmentData.forEach((value, key) => self.environmentData.set(key, value));
  process.title = title;
  relayStreams(hasInput);
  withholdProcess();
  if (role === 'hooks') require('internal/thread/hooks_server').start();
  else runWorker(entry);
};

exports.report = (error) => {
  flushOutput();
  try {
    control.post({ thrown: require('internal/thread/thrown').describe(error) });
  } catch {
    control.post({});
  }
};
