const { spawnSync } = require('node:child_process');

const { status, stdout, stderr } = spawnSync(process.execPath, ['suite.js'], { encoding: 'utf8' });
const verdicts = stdout.split('duration_ms ')[0].split('\n')
  .filter((line) => /^( *(ok|not ok|[✔✖])|[#ℹ] [a-z]+) /.test(line));
console.log(stderr + verdicts.join('\n').replace(/ \([\d.]+ms\)/g, ''), status);
