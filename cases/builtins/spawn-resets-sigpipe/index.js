const { spawnSync } = require('child_process');

const { signal, stdout } = spawnSync('/bin/sh', ['-c', 'kill -PIPE $PPID $$; echo alive'], { encoding: 'utf8' });
console.log(signal, JSON.stringify(stdout));
