const os = require('node:os');

Object.assign(process.env, { TMPDIR: '/scratch/', HOME: '/somewhere' });
console.log(os.tmpdir(), os.homedir(), JSON.stringify(os.EOL));
console.log(os.platform() === process.platform, os.totalmem() > os.freemem(), Object.keys(os.cpus()[0]));
console.log(os.constants.signals.SIGKILL, os.constants.errno.ENOENT, require('node:constants').O_RDWR);
