const { spawnSync } = require('node:child_process');

const { status, stdout } = spawnSync(process.execPath, ['suite.js'], { encoding: 'utf8' });
const verdicts = stdout.split('duration_ms ')[0].split('\n').filter((line) => /^ *(ok|not ok|[#✔✖▶﹣ℹ]) /.test(line));
console.log(verdicts.join('\n').replace(/ \([\d.]+ms\)/g, ''), status);
