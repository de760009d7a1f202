const { spawnSync } = require('node:child_process');

console.log(spawnSync('echo', ['a   b', '$((1+1))'], { shell: true, encoding: 'utf8' }).stdout);
