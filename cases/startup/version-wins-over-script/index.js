const { spawnSync } = require('child_process');

const version = spawnSync(process.execPath, ['-v', 'absent.js'], { encoding: 'utf8' });
console.log(version.status, version.stdout === `${process.version}\n`);
const help = spawnSync(process.execPath, ['-h', 'absent.js'], { encoding: 'utf8' });
console.log(help.status, help.stdout.startsWith('Usage: '), help.stdout.includes('--require'));
