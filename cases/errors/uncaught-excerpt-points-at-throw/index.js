const { spawnSync } = require('child_process');

for (const script of ['rethrown.js', 'rejected.js', 'primitive.js']) {
  const { stderr } = spawnSync(process.execPath, [script], { encoding: 'utf8' });
  console.log(stderr.split('\n').filter((line) => !line.includes('node:')).join('\n'));
}
