// node:os.
const { refusal } = require('internal/unsupported');

const binding = internalBinding('os');
const { errnos, signals } = internalBinding('constants');

// The lines of a file of the system's, or none where the runtime's files do not hold it.
function linesOf(path) {
  const files = internalBinding('fs');
  return files.exists(path) ? files.readText(path).split('\n') : [];
}

// Accounts that /etc/passwd lacks, as on macOS, are described from the environment.
function userInfo() {
  const { uid, gid } = binding;
  const { USER = '', HOME = '', SHELL = null } = process.env;
  const row = linesOf('/etc/passwd').map((line) => line.split(':')).find((fields) => fields[2] === String(uid));
  return { __proto__: null, uid, gid, username: row?.[0] ?? USER, homedir: row?.[5] ?? HOME, shell: row?.[6] ?? SHELL };
}

// The details come from /proc. Elsewhere only the number of entries is known.
function cpus() {
  const facts = linesOf('/proc/cpuinfo');
  const fact = (name) => facts.find((line) => line.startsWith(name))?.split(': ')[1];
  const counters = linesOf('/proc/stat').filter((line) => /^cpu\d/.test(line));
  return Array.from({ length: counters.length || binding.processors }, (_, index) => {
    const ticks = counters[index]?.split(' ').slice(1) ?? [];
    const [user = 0, nice = 0, sys = 0, idle = 0, , irq = 0] = ticks.map((count) => count * 10);
    const speed = Math.trunc(fact('cpu MHz') ?? 0);
    return { model: fact('model name') ?? 'unknown', speed, times: { user, nice, sys, idle, irq } };
  });
}

function tmpdir() {
  const { TMPDIR, TMP, TEMP } = process.env;
  return (TMPDIR || TMP || TEMP || '/tmp').replace(/(.)\/$/, '$1');
}

const byNumber = (table) => Object.fromEntries(Object.entries(table).sort((a, b) => a[1] - b[1]));

module.exports = {
  arch: () => process.arch,
  availableParallelism: () => binding.processors,
  cpus,
  endianness: () => (new Uint8Array(Uint16Array.of(1).buffer)[0] === 1 ? 'LE' : 'BE'),
  freemem: () => binding.machine().freemem,
  getPriority: refusal('os.getPriority'),
  homedir: () => process.env.HOME ?? userInfo().homedir,
  hostname: () => binding.uname().hostname,
  loadavg: () => binding.machine().loadavg,
  networkInterfaces: refusal('os.networkInterfaces'),
  platform: () => process.platform,
  release: () => binding.uname().release,
  setPriority: refusal('os.setPriority'),
  tmpdir,
  totalmem: () => binding.machine().totalmem,
  type: () => binding.uname().type,
  userInfo,
  uptime: () => binding.machine().uptime,
  version: () => binding.uname().version,
  machine: () => binding.uname().machine,
  constants: {
    __proto__: null,
    errno: { __proto__: null, ...errnos() },
    signals: Object.freeze({ __proto__: null, ...byNumber(signals) }),
    priority: {
      __proto__: null,
      PRIORITY_LOW: 19,
      PRIORITY_BELOW_NORMAL: 10,
      PRIORITY_NORMAL: 0,
      PRIORITY_ABOVE_NORMAL: -7,
      PRIORITY_HIGH: -14,
      PRIORITY_HIGHEST: -20,
    },
  },
  EOL: '\n',
  devNull: '/dev/null',
};
