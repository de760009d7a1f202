// Running a child to its end while the loop stands still.
const { Buffer } = require('buffer');
const { splitArguments, toCommand, blame } = require('internal/child_process/command');
const { coded } = require('internal/errors');
const { toData } = require('internal/fs/arguments');

const binding = internalBinding('spawn');
const MAX_BUFFER = 1024 * 1024;

function spawnSync(file, args, options) {
  [args, options] = splitArguments(args, options);
  const command = toCommand(file, args, options);
  if (command.ends.some(({ kind }) => kind === 'ipc')) throw coded('ERR_IPC_SYNC_FORK');
  const encoding = options.encoding === 'buffer' ? undefined : options.encoding;
  const input = toData(options.input ?? '', encoding, 'options.stdio[0]');
  let result;
  try {
    result = binding.spawnSync(command, input,
      options.timeout ?? 0, options.maxBuffer ?? MAX_BUFFER, command.killSignal);
  } catch (error) {
    result = { error, status: null, signal: null, pid: 0 };
  }
  const output = result.output?.map((data, fd) => {
    const { forward } = command.ends[fd];
    if (forward) internalBinding('fs').write(forward, new Uint8Array(data), -1);
    if (!data || forward) return null;
    return encoding ? Buffer.from(data).toString(encoding) : Buffer.from(data);
  }) ?? null;
  const { error, status, signal, pid } = result;
  const nothing = internalBinding('release').has('FailedSpawnHasNoOutput') ? undefined : null;
  const [, stdout, stderr] = output ?? [nothing, nothing, nothing];
  return { ...error && { error: blame(error, command) }, status, signal, output, pid, stdout, stderr };
}

function execFileSync(file, args, options) {
  [args, options] = splitArguments(args, options);
  const result = spawnSync(file, args, options);
  if (!options.stdio && result.stderr?.length) process.stderr.write(result.stderr);
  if (!result.error && result.status === 0) return result.stdout;
  const said = result.stderr?.length ? `\n${result.stderr}` : '';
  const line = [options.argv0 ?? file, ...args].join(' ');
  throw Object.assign(result.error ?? new Error(`Command failed: ${line}${said}`), result);
}

function execSync(command, options) {
  require('internal/validators').validateString(command, 'command');
  return execFileSync(command, { ...options, shell: options?.shell || true });
}

module.exports = { spawnSync, execFileSync, execSync, MAX_BUFFER };
