// ChildProcess, and the functions that start one.
const { Buffer } = require('buffer');
const EventEmitter = require('events');
const { setTimeout, clearTimeout } = require('timers');
const { abortError } = require('internal/abort_error');
const { splitArguments, toCommand, signalNumber, blame } = require('internal/child_process/command');
const { coded } = require('internal/errors');
const { Socket } = require('internal/stream/channel');
const { validateFunction, validateOneOf, validateString } = require('internal/validators');

const OUTPUT_GRACE_MS = 10;
const kHandle = Symbol('handle');

// Stands in for the pipes of a child that could not start.
const deadChannel = {
  read: (callback) => process.nextTick(callback, null, null),
  write: () => true,
  end() {},
  hold() {},
  close() {},
};

class ChildProcess extends EventEmitter {
  connected = false;
  signalCode = null;
  exitCode = null;
  killed = false;

  kill(signal = 'SIGTERM') {
    const sent = this[kHandle]?.kill(signalNumber(signal)) ?? false;
    this.killed ||= sent;
    return sent;
  }

  ref() { this[kHandle]?.ref(); }

  unref() { this[kHandle]?.unref(); }

  [Symbol.dispose]() { this.kill(); }
}

// Sets child.stdio, and returns the streams that must close before the child does.
function connectPipes(child, command) {
  const outputs = [];
  child.stdio = command.ends.map(({ kind, forward }, fd) => {
    if (kind !== 'pipe' && kind !== 'ipc') return null;
    const socket = new Socket(child[kHandle]?.pipes[fd] ?? deadChannel, { readable: fd > 0 || kind === 'ipc' });
    if (fd > 0) outputs.push(socket);
    if (kind === 'ipc') require('internal/child_process/ipc').attachChannel(child, socket, command.serialization);
    else if (forward) socket.on('data', (chunk) => internalBinding('fs').write(forward, chunk, -1));
    else return socket;
    return null;
  });
  [child.stdin, child.stdout, child.stderr] = child.stdio;
  return outputs;
}

// libuv sees a child's last output before its exit, while here the two race. So the exit waits for the outputs, but
// only briefly: they may be paused, or held open by a grandchild.
function afterOutputs(outputs, callback) {
  const done = () => {
    clearTimeout(timer);
    for (const output of outputs) output.off('close', check);
    callback();
  };
  const check = () => outputs.every((output) => output.closed) && done();
  const timer = setTimeout(done, OUTPUT_GRACE_MS);
  for (const output of outputs) output.on('close', check);
  check();
}

function start(command) {
  const child = Object.assign(new ChildProcess(), { spawnfile: command.file, spawnargs: command.args });
  let open = 1; // the process itself, and then its outputs
  const release = () => --open === 0 && child.emit('close', child.exitCode, child.signalCode);
  const ended = (code, signal, error) => {
    Object.assign(child, { exitCode: code, signalCode: signal, [kHandle]: null });
    child.stdin?.destroy();
    if (error) child.emit('error', error);
    else child.emit('exit', code, signal);
    // Output that nobody reads would otherwise keep 'close' from ever coming.
    process.nextTick(() => child.stdio.forEach((stream) => stream?.readable && stream.resume()));
    release();
  };
  const ipc = command.ends.findIndex(({ kind }) => kind === 'ipc');
  if (ipc >= 0) command.env.push(`NODE_CHANNEL_FD=${ipc}`, `NODE_CHANNEL_SERIALIZATION_MODE=${command.serialization}`);
  try {
    child[kHandle] = internalBinding('spawn').spawn(command, (code, signal) => {
      afterOutputs(outputs, () => ended(code, signal));
    });
    child.pid = child[kHandle].pid;
    process.nextTick(() => child.emit('spawn'));
  } catch (error) {
    process.nextTick(ended, error.errno, null, blame(error, command));
  }
  const outputs = connectPipes(child, command);
  for (const output of outputs) {
    open++;
    output.on('close', release);
  }
  return child;
}

function spawn(file, args, options) {
  [args, options] = splitArguments(args, options);
  const { serialization = 'json' } = options;
  validateOneOf(serialization, 'options.serialization', [undefined, 'json', 'advanced']);
  const command = { ...toCommand(file, args, options), serialization };
  const child = start(command);
  const { timeout, signal } = options;
  if (timeout > 0 && child.pid) {
    const timer = setTimeout(() => child.kill(command.killSignal), timeout);
    child.once('exit', () => clearTimeout(timer));
  }
  const abort = () => child.kill(command.killSignal) && child.emit('error', abortError(signal));
  if (signal?.aborted) {
    process.nextTick(abort);
  } else if (signal) {
    signal.addEventListener('abort', abort, { once: true });
    child.once('exit', () => signal.removeEventListener('abort', abort));
  }
  return child;
}

// Gathers one of the child's outputs, up to `limit` bytes. Returns the function that gives it.
function gather(stream, encoding, limit, onOverflow) {
  const chunks = [];
  let size = 0;
  const asText = encoding !== 'buffer' && Buffer.isEncoding(encoding);
  if (asText) stream.setEncoding(encoding);
  stream.on('data', (chunk) => {
    const room = limit - size;
    size += Buffer.byteLength(chunk, asText ? encoding : undefined);
    chunks.push(size > limit ? chunk.slice(0, Math.max(room, 0)) : chunk);
    if (size > limit) onOverflow();
  });
  return () => (asText ? chunks.join('') : Buffer.concat(chunks));
}

function execFile(file, ...rest) {
  const index = rest.findIndex((arg) => typeof arg === 'function');
  const callback = index < 0 ? rest[2] : rest.splice(index)[0];
  if (callback !== undefined && callback !== null) validateFunction(callback, 'callback');
  const [args, options] = splitArguments(rest[0], rest[1] ?? undefined);
  const { encoding = 'utf8', maxBuffer = require('internal/child_process/sync').MAX_BUFFER } = options;
  const child = spawn(file, args, { ...options, stdio: 'pipe' });
  let failure;
  const stop = (error) => {
    failure ??= error;
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const [stdout, stderr] = ['stdout', 'stderr'].map((name) => gather(child[name], encoding, maxBuffer, () => {
    stop(coded('ERR_CHILD_PROCESS_STDIO_MAXBUFFER', name));
    child.kill(options.killSignal);
  }));
  child.on('error', stop);
  // What a killed shell had started may hold the pipes open for much longer.
  child.on('exit', () => options.timeout > 0 && child.killed && stop());
  child.on('close', (code, signal) => {
    const cmd = [file, ...args].join(' ');
    if (!failure && code !== 0) {
      failure = Object.assign(new Error(`Command failed: ${cmd}\n${stderr()}`), { code, killed: child.killed, signal });
    }
    callback?.(failure ? Object.assign(failure, { cmd }) : null, stdout(), stderr());
  });
  return child;
}

function exec(command, options, callback) {
  validateString(command, 'command');
  if (typeof options === 'function') [options, callback] = [undefined, options];
  return execFile(command, [], { ...options, shell: options?.shell || true }, callback);
}

// A forked child must run its module, not the parent's --eval over again.
function inheritedExecArgv() {
  const { execArgv, _eval: source } = process;
  const index = source === undefined ? -1 : execArgv.lastIndexOf(source);
  return index > 0 ? execArgv.toSpliced(index - 1, 2) : execArgv;
}

function fork(modulePath, args, options) {
  modulePath = require('internal/fs/arguments').toPath(modulePath, 'modulePath');
  [args, options] = splitArguments(args, options ?? undefined);
  let stdio = options.stdio ?? (options.silent ? 'pipe' : 'inherit');
  if (typeof stdio === 'string') stdio = [stdio, stdio, stdio, 'ipc'];
  if (!stdio.includes('ipc')) throw coded('ERR_CHILD_PROCESS_IPC_REQUIRED');
  const words = [...options.execArgv ?? inheritedExecArgv(), modulePath, ...args];
  return spawn(options.execPath ?? process.execPath, words, { ...options, stdio, shell: false });
}

module.exports = { ChildProcess, spawn, exec, execFile, fork };
