// Turns the arguments of spawn and its kin into the command that the binding takes.
const { coded, invalidArgType, invalidArgValue } = require('internal/errors');
const { toPath } = require('internal/fs/arguments');
const { validateInteger, validateObject, validateString } = require('internal/validators');

const { releaseEntry } = internalBinding('spawn');
const { signals } = internalBinding('constants');

const isAbsent = (value) => value === undefined || value === null;

function withoutNul(text, name) {
  if (text.includes('\0')) throw invalidArgValue(name, text, 'must be a string without null bytes');
  return text;
}

function signalNumber(signal) {
  if (signal === 0 || Object.values(signals).includes(signal)) return signal;
  if (typeof signal === 'string' && Object.hasOwn(signals, signal.toUpperCase())) return signals[signal.toUpperCase()];
  throw coded('ERR_UNKNOWN_SIGNAL', signal);
}

// Sorts out (file[, args][, options]).
function splitArguments(args, options) {
  if (!isAbsent(args) && !Array.isArray(args)) {
    if (typeof args !== 'object') throw invalidArgType('args', 'object', args);
    [args, options] = [[], args];
  }
  if (options !== undefined) validateObject(options, 'options');
  return [args ?? [], options ?? {}];
}

function throughShell(shell, file, args) {
  if (args.length > 0 && internalBinding('release').has('ShellArgumentsDeprecated')) {
    require('internal/process/warning').deprecateOnce('Passing args to a child process with shell option true can ' +
      'lead to security vulnerabilities, as the arguments are not escaped, only concatenated.', 'DEP0190');
  }
  return [typeof shell === 'string' ? shell : '/bin/sh', ['-c', [file, ...args].join(' ')]];
}

function toEnvironment(env, words) {
  const entries = [];
  for (const name in env) {
    if (env[name] !== undefined) entries.push(`${name}=${withoutNul(String(env[name]), `options.env['${name}']`)}`);
  }
  // A child that is, or may start, this same program must behave as the same release.
  const program = process.execPath.slice(process.execPath.lastIndexOf('/') + 1);
  const mayBeOurs = () => [...words, ...entries].some((word) => word.includes(program));
  if (releaseEntry && env.GONODE_VERSION === undefined && mayBeOurs()) entries.push(releaseEntry);
  return entries;
}

// Gives { kind } for 'pipe', 'ignore' and 'ipc', and { file } for something to share with the child.
// A standard stream of the embedding program's that is no file is { kind: 'pipe', forward: fd }, or for input nothing.
function toStdio(entry, fd) {
  entry ??= fd <= 2 ? 'pipe' : 'ignore';
  if (entry === 'overlapped') entry = 'pipe';
  if (entry === 'pipe' || entry === 'ignore' || entry === 'ipc') return { kind: entry };
  const own = entry === 'inherit' ? fd : entry.fd ?? entry;
  if (Number.isInteger(own)) {
    const file = internalBinding('fs').share(own);
    if (file) return { file };
    return own === 0 ? { kind: 'ignore' } : { kind: 'pipe', forward: own };
  }
  if (typeof entry === 'string' || ArrayBuffer.isView(entry)) throw coded('ERR_INVALID_SYNC_FORK_INPUT', entry);
  const file = entry[require('internal/stream/channel').kLend]?.(fd === 0);
  if (!file) throw invalidArgValue('stdio', entry);
  return { file };
}

function toStdioList(stdio) {
  if (['pipe', 'ignore', 'inherit', 'overlapped'].includes(stdio)) stdio = [stdio, stdio, stdio];
  if (!Array.isArray(stdio)) throw invalidArgValue('stdio', stdio);
  const list = Array.from({ length: Math.max(stdio.length, 3) }, (_, fd) => toStdio(stdio[fd], fd));
  if (list.filter(({ kind }) => kind === 'ipc').length > 1) throw coded('ERR_IPC_ONE_PIPE');
  return list;
}

function toCommand(file, args, options) {
  validateString(file, 'file');
  if (withoutNul(file, 'file') === '') throw invalidArgValue('file', file, 'cannot be empty');
  args = Array.from(args, (arg, index) => withoutNul(String(arg), `args[${index}]`));
  if (!isAbsent(options.timeout)) validateInteger(options.timeout, 'timeout', 0);
  if (options.shell) [file, args] = throughShell(options.shell, file, args);
  const ends = toStdioList(options.stdio ?? 'pipe');
  return {
    file,
    args: [options.argv0 ?? file, ...args],
    env: toEnvironment(options.env ?? process.env, [file, ...args]),
    cwd: isAbsent(options.cwd) ? '' : toPath(options.cwd, 'options.cwd'),
    detached: options.detached === true,
    uid: options.uid ?? null,
    gid: options.gid ?? null,
    killSignal: signalNumber(options.killSignal ?? 'SIGTERM'),
    stdio: ends.map(({ kind, file: shared }) => shared ?? (kind === 'ignore' ? null : 'pipe')),
    ends,
  };
}

const blame = (error, command) => Object.assign(error, { path: command.file, spawnargs: command.args.slice(1) });

module.exports = { splitArguments, toCommand, signalNumber, blame };
