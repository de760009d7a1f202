const { spawnSync } = require('node:child_process');

const script = `
  console.log(require('fs').readFileSync(0, 'utf8'), process.env.GREETING, process.cwd());
  console.error(process.version === process.argv[1] ? 'same release' : 'another release');
  process.exitCode = 3;`;
const options = { input: 'in', env: { GREETING: 'hi' }, cwd: '/', encoding: 'utf8' };
const { pid, ...result } = spawnSync(process.execPath, ['-e', script, process.version], options);
console.log(typeof pid, result);
