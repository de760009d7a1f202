const { spawnSync } = require('node:child_process');

const { status, stderr } = spawnSync(process.execPath, ['suite.js'], { encoding: 'utf8' });
console.log(stderr, status);
